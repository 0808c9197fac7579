package escaque.select;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import escaque.cli.Run;
import escaque.rules.Moves;
import escaque.rules.Position;
import escaque.rules.San;
import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.StringJoiner;
import org.apache.commons.csv.CSVFormat;

/** Small collections, written briefly, imported and exported. */
public final class Scores {
  private Scores() {}

  /** A game whose tags are given as {@code White=Ana; Round=2}. */
  public static String game(String tags, String movetext) {
    StringBuilder pgn = new StringBuilder();
    String result = "*";
    for (String tag : tags.split(";", -1)) {
      String[] parts = tag.strip().split("=", 2);
      if (parts.length == 2) {
        pgn.append("[%s \"%s\"]\n".formatted(parts[0], parts[1]));
        result = parts[0].equals("Result") ? parts[1] : result;
      }
    }
    return pgn + "\n" + movetext + " " + result + "\n\n";
  }

  /** Legal moves that do not end the game. */
  public static String randomMoves(long seed, int plies) {
    Random random = new Random(seed);
    Position position = Position.initial();
    StringJoiner moves = new StringJoiner(" ");
    for (int ply = 0; ply < plies; ) {
      int[] legal = Moves.legal(position);
      Position next = position.copy();
      int move = next.play(legal[random.nextInt(legal.length)]);
      if (Moves.anyLegal(next)) {
        moves.add(San.of(move));
        position = next;
        ply++;
      }
    }
    return moves.toString();
  }

  /** A new database in a folder, with this text as its one source. */
  public static Path imported(Path folder, CharSequence pgn) throws IOException {
    Path database = folder.resolve("db");
    Path file = Files.writeString(folder.resolve("games.pgn"), pgn, UTF_8);
    succeeds("import", file, "--db", database);
    return database;
  }

  public static Run succeeds(Object... arguments) {
    Run run = Run.escaque(arguments);
    assertThat(run.status()).as(run.err()).isZero();
    return run;
  }

  public static Run export(Path database, Object... options) {
    List<Object> arguments = new ArrayList<>(List.of("export", "--db", database));
    arguments.addAll(List.of(options));
    return Run.escaque(arguments.toArray());
  }

  /** One column of the games that some options export. */
  public static List<String> exported(Path database, String column, Object... options)
      throws IOException {
    List<Object> asCsv = new ArrayList<>(List.of("--format", "csv"));
    asCsv.addAll(List.of(options));
    Run run = export(database, asCsv.toArray());
    assertThat(run.status()).as(run.err()).isZero();
    return CSVFormat.DEFAULT.builder().setHeader().get().parse(new StringReader(run.out())).stream()
        .map(row -> row.get(column))
        .toList();
  }
}
