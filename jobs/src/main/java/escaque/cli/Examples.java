package escaque.cli;

import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine;

/** The examples that end each page of help. */
final class Examples {
  /** The first of each command is also on the front page. */
  static final String ALL =
      """
      escaque check club.pgn
      escaque check archive/ --clean sound.pgn --rejects bad.pgn
      escaque check lichess.pgn.zst --format jsonl
      escaque import archive/ lichess.pgn.zst --db chess
      escaque report club.pgn --lang es
      escaque report --db chess --only openings,mates --out 2024
      escaque puzzles club.pgn --lang es --out hoja
      escaque puzzles --db chess --mate backRank --in 2,3 --out back-rank
      escaque export --db chess --player "Tal, Mikhail" --out tal.pgn
      escaque export --db chess --format csv
      escaque export --db chess --standard --split-by event --out events
      escaque export --db chess --per move --columns fen_before,uci --out m.parquet
      escaque sql --db chess "SELECT opening, count(*) FROM games GROUP BY 1"
      escaque sql --db chess "SELECT * FROM moves WHERE is_mate" --out mates.parquet
      escaque sql --db chess -f monthly.sql --format csv
      escaque annotate club.pgn --out annotated.pgn
      escaque db list --db chess
      escaque completion > ~/.local/share/bash-completion/completions/escaque
      """;

  private Examples() {}

  static void addTo(CommandLine root) {
    List<String> firsts = new ArrayList<>();
    for (CommandLine command : root.getSubcommands().values()) {
      List<String> examples = new ArrayList<>();
      for (String line : ALL.split("\n", -1)) {
        if (line.startsWith(command.getCommandSpec().qualifiedName() + ' ')) {
          examples.add("  " + line);
        }
      }
      show(command, examples);
      firsts.add(examples.get(0));
    }
    show(root, firsts);
  }

  private static void show(CommandLine command, List<String> examples) {
    command
        .getCommandSpec()
        .usageMessage()
        .footerHeading("%nExamples:%n")
        .footer(examples.toArray(new String[0]));
  }
}
