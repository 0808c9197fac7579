package escaque.analysis.mate;

import escaque.analysis.DocPage;
import escaque.pgn.Game;
import escaque.pgn.GameReader;
import escaque.rules.Fen;
import escaque.rules.Square;
import java.io.IOException;
import org.junit.jupiter.api.Test;

class GalleryTest {
  private static final String LETTERS = "KQRBNPkqrbnp";
  private static final String FIGURINES = "♔♕♖♗♘♙♚♛♜♝♞♟";

  @Test
  void theGalleryShowsEveryDefinition() throws IOException {
    StringBuilder gallery = new StringBuilder();
    int place = 0;
    for (MatePattern pattern : MatePatterns.ALL) {
      Game example = GameReader.readFirst(MateExamples.of(pattern));
      gallery.append("### %d. %s\n\n".formatted(++place, pattern.title().english()));
      gallery.append(
          "`%s`, *%s*. %s\n\n"
              .formatted(pattern.id(), pattern.title().spanish(), pattern.definition().english()));
      gallery.append("```text\n").append(diagram(example));
      gallery.append(MateExamples.of(pattern).replace("\n\n", "\n").replaceAll("\\s\\*\n", "\n"));
      gallery.append("```\n\n");
    }
    DocPage.assertCurrent("mates.md", "gallery", gallery.toString());
  }

  private static String diagram(Game game) {
    StringBuilder board = new StringBuilder();
    for (int rank = 7; rank >= 0; rank--) {
      board.append(rank + 1);
      for (int file = 0; file < 8; file++) {
        int square = Square.of(file, rank);
        board
            .append(' ')
            .append(
                game.end().roleAt(square) == 0
                    ? '·'
                    : FIGURINES.charAt(LETTERS.indexOf(Fen.letterAt(game.end(), square))));
      }
      board.append('\n');
    }
    return board.append("  a b c d e f g h\n").toString();
  }
}
