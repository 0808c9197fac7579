package escaque.query;

import static org.assertj.core.api.Assertions.assertThat;

import com.github.luben.zstd.ZstdInputStream;
import escaque.cli.Run;
import escaque.testing.TestFiles;
import io.github.wolfraam.chessgame.ChessGame;
import io.github.wolfraam.chessgame.move.Move;
import io.github.wolfraam.chessgame.pgn.PGNImporter;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The moves view against another library's reading of a real file. */
@Tag("slow")
class EnPassantTest {
  @Test
  void theCountInARealFileIsThatOfAnIndependentLibrary(@TempDir Path db) throws Exception {
    Path file = TestFiles.shared("corpus/otb/twic1599-first1110.pgn.zst");
    List<ChessGame> games = new ArrayList<>();
    List<String> errors = new ArrayList<>();
    PGNImporter library = new PGNImporter();
    library.setOnGame(games::add);
    library.setOnError(errors::add);
    library.setOnWarning(warning -> {});
    try (InputStream text = new ZstdInputStream(Files.newInputStream(file))) {
      library.run(text);
    }
    assertThat(errors).isEmpty();
    int plies = games.stream().mapToInt(game -> game.getMoves().size()).sum();
    int captures = games.stream().mapToInt(EnPassantTest::capturesOnEmptySquares).sum();
    assertThat(captures).isGreaterThan(20);

    assertThat(Run.escaque("import", file, "--db", db).status()).isZero();
    String query =
        "SELECT count(*), count_if(is_en_passant), count_if(array_contains(motifs, 'enPassant'))"
            + " FROM moves";
    assertThat(Run.escaque("sql", "--db", db, query, "--format=csv").out())
        .endsWith("\n" + plies + ',' + captures + ',' + captures + '\n');
  }

  private static int capturesOnEmptySquares(ChessGame game) {
    ChessGame board = new ChessGame(game.getInitialFen());
    int count = 0;
    for (Move move : game.getMoves()) {
      boolean isEmpty = board.getPiece(move.to) == null;
      int men = board.getOccupiedSquares().size();
      board.playMove(move);
      count += isEmpty && board.getOccupiedSquares().size() < men ? 1 : 0;
    }
    return count;
  }
}
