package escaque.bench;

import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The other tools' commands. A row that needs one which is not given is left out. */
final class Peers {
  @Option(
      names = "--shakmaty",
      paramLabel = "CMD",
      description = "Its validate example; it is run on each half of the file at once.")
  @Nullable String shakmaty;

  @Option(names = "--pgn-extract", paramLabel = "CMD", description = "The pgn-extract program.")
  @Nullable String pgnExtract;

  @Option(
      names = "--scid",
      paramLabel = "CMD",
      description =
          "A command that imports the file given first into the new Scid base given second.")
  @Nullable String scid;

  @Option(names = "--scoutfish", paramLabel = "CMD", description = "The Scoutfish program.")
  @Nullable String scoutfish;

  @Option(names = "--older", paramLabel = "CMD", description = "The launcher of an older Escaque.")
  @Nullable String older;

  @Option(
      names = "--peer",
      paramLabel = "NAME=CMD",
      description = "Any other validator to time beside check; the file is its last argument.")
  Map<String, String> validators = new LinkedHashMap<>();

  @Option(
      names = "--sample",
      paramLabel = "GAMES",
      description =
          "pgn-extract reads only this many games, and its time is scaled (default 100000).")
  int sample = 100_000;
}
