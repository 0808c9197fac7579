package escaque.analysis;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.github.luben.zstd.ZstdInputStream;
import escaque.pgn.Game;
import escaque.pgn.GameReader;
import escaque.pgn.ReadOptions;
import escaque.testing.TestFiles;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.util.List;
import java.util.stream.IntStream;

/** A Lichess puzzle. The loser moves first; {@code pool} says how the puzzle was chosen. */
public record Puzzle(String id, String fen, String moves, List<String> themes, String pool) {
  private static final GameReader READER = new GameReader(ReadOptions.DEFAULT);

  public static List<Puzzle> all() {
    List<String[]> rows = rows("mates/puzzles.csv.zst");
    List<String[]> provenance = rows("mates/provenance.csv.zst");
    return IntStream.range(0, rows.size())
        .mapToObj(index -> of(rows.get(index), provenance.get(index)[2]))
        .toList();
  }

  /** The game, until the next puzzle's is asked for. */
  public Game game() {
    return READER.readFirst(("[FEN \"" + fen + "\"]\n\n" + moves + " *").getBytes(UTF_8));
  }

  public boolean endsInMate() {
    return themes.stream().anyMatch(theme -> theme.startsWith("mateIn"));
  }

  private static Puzzle of(String[] row, String pool) {
    return new Puzzle(row[0], row[1], row[2], List.of(row[3].split(" ")), pool);
  }

  private static List<String[]> rows(String file) {
    try (InputStream in = new ZstdInputStream(Files.newInputStream(TestFiles.shared(file)))) {
      return new String(in.readAllBytes(), UTF_8)
          .lines()
          .skip(1)
          .map(line -> line.split(",", -1))
          .toList();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
