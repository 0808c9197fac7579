package escaque.analysis.search;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import escaque.analysis.tactics.MaterialWon;
import escaque.rules.Color;
import escaque.rules.Fen;
import escaque.rules.Position;
import escaque.rules.San;
import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What each search means. A match is written as its ply and side, with the material won. */
class SearchesTest {
  private static final String GREEK_GIFT =
      "e4 e6 d4 d5 Nc3 Nf6 e5 Nfd7 Nf3 Bb4 Bd3 O-O Bxh7+ Kxh7 Ng5+ Kg8 Qh5 Re8 Qxf7+ Kh8";
  private static final String GIFT_BY_BLACK =
      "e3 e5 d4 d5 Nf3 Nc6 Bb5 e4 Nfd2 Nf6 O-O Bd6 a3 Bxh2+ Kxh2 Ng4+";

  private final SearchedGame game = new SearchedGame();

  @ParameterizedTest(name = "{0}")
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      as stored              | Bxh7+ Kxh7 Ng5+               | 13 white
      with no marks          | Bh7 Kh7 Ng5                   | 13 white
      as in a book           | 7.Bxh7+! Kxh7 8. Ng5+!?       | 13 white
      with notes             | 7 Bxh7+ {the gift} Kxh7 $2 8 Ng5 | 13 white
      from Black's move      | 7... Kxh7, 8.Ng5              | 14 black
      in long notation       | Bd3xh7+ Kg8xh7 Nf3-g5+        | 13 white
      as engines write       | e8g8 d3h7 g8h7                | 12 black
      in Spanish             | 0-0 Axh7+ Rxh7 Cg5+           | 12 black
      with figurines         | ♗xh7+ ♔xh7                    | 13 white
      an origin left out     | e5 Nd7                        | 7 white
      a needless origin      | Nfg5                          | 15 white
      the wrong origin       | Nbd7                          |
      a false capture        | Nxg5                          |
      a false check          | Qh5+                          |
      a false mate           | Qxf7#                         |
      not consecutive        | Bxh7+ Ng5+                    |
      castling is no Kg8     | Bd3 Kg8                       |
      the other wing         | O-O-O                         |
      past the end           | Qxf7+ Kh8 Qh5+                |
      """)
  void movesAreMatchedByWhatTheyDo(String why, String moves, String expected) {
    assertThat(find(MoveSearch.of(moves), null, GREEK_GIFT)).as(why).isEqualTo(expected);
  }

  @ParameterizedTest(name = "{0}")
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      a push is no capture   | d6          |
      en passant             | exd6 e.p.   | 5 white
      by files alone         | ed          | 5 white
      any promotion          | cxb8        | 9 white
      that promotion         | cxb8=N      | 9 white
      another promotion      | cxb8=Q      |
      a false start          | Nf6 Nf3 Ng8 Ng1 Nf6 a3 | 14 black
      """)
  void pawnMovesAndRepeatsAreMatched(String why, String moves, String expected) {
    String played = "e4 a6 e5 d5 exd6 h6 dxc7 Qd7 cxb8=N Nf6 Nf3 Ng8 Ng1 Nf6 Nf3 Ng8 Ng1 Nf6 a3";
    assertThat(find(MoveSearch.of(moves), null, played)).as(why).isEqualTo(expected);
  }

  @Test
  void eitherColorAlsoTakesTheMirrorImage() {
    Search gift = MoveSearch.of("Bxh7+ Kxh7 Ng5+");
    Search pattern = PatternSearch.of("8/7k/8/6N1/8/8/8/8");
    assertThat(find(gift, null, GIFT_BY_BLACK)).isNull();
    assertThat(find(gift.inEitherColor(), null, GIFT_BY_BLACK)).isEqualTo("14 black");
    assertThat(find(pattern, null, GIFT_BY_BLACK)).isNull();
    assertThat(find(pattern.inEitherColor(), null, GIFT_BY_BLACK)).isEqualTo("16 black");
    assertThat(find(pattern.inEitherColor(), null, GREEK_GIFT)).isEqualTo("15 white");
    Search position = PositionSearch.of("rnbqkbnr/pppp1ppp/8/4p3/8/8/PPPPPPPP/RNBQKBNR w KQkq e6");
    assertThat(find(position.inEitherColor(), null, GREEK_GIFT)).isEqualTo("1 black");
  }

  @ParameterizedTest(name = "{0}")
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      the start              | 8/8/8/8/8/8/8/4K3              | 0 white
      Black's men alone      | 5rk1/8/8/8/8/8/8/8             | 12 black
      an editor's fields     | 8/8/4p3/3pP3/3P4/8/8/8 w - - 0 1 | 7 white
      never at the same time | 8/8/5n2/6N1/8/8/8/8            |
      the wrong colour       | 8/8/8/6n1/8/8/8/8              |
      """)
  void aPatternIgnoresOtherMen(String why, String fen, String expected) {
    assertThat(find(PatternSearch.of(fen), null, GREEK_GIFT)).as(why).isEqualTo(expected);
  }

  @ParameterizedTest(name = "{0}")
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      KRPPvKRP    | 0 black
      KRPvKRPP    | 0 white
      KRP*vKRP*   | 0 white
      KRP+vKR     | 3 black
      KRP?vKRP?   | 4 white
      krb*n* v krp | 4 white
      KRvKR       |
      KQP*vKRP*   |
      """)
  void materialMayHaveWildcards(String men, String expected) {
    String start = "r3k3/7p/8/8/8/7P/1p6/4K2R b - - 0 1";
    String moves = "Ra3 Rh2 Rxh3 Rxb2";
    assertThat(find(MaterialSearch.of(men), start, moves)).isEqualTo(expected);
  }

  @ParameterizedTest(name = "{0}")
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      another order       | Nf3 e5 e4                   | rnbqkbnr/pppp1ppp/8/4p3/4P3/5N2/PPPP1PPP/RNBQKB1R b KQkq - 1 2 | 3 white
      a needless e3       | e4                          | rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq e3 0 1    | 1 white
      the other side      | e3 e5 e4                    | rnbqkbnr/pppp1ppp/8/4p3/4P3/8/PPPP1PPP/RNBQKBNR w              |
      either side         | e3 e5 e4                    | rnbqkbnr/pppp1ppp/8/4p3/4P3/8/PPPP1PPP/RNBQKBNR                | 3 white
      castling is lost    | e3 e6 Ke2 Ke7 Ke1 Ke8 e4 e5 | rnbqkbnr/pppp1ppp/8/4p3/4P3/8/PPPP1PPP/RNBQKBNR w KQkq -       |
      castling is unsaid  | e3 e6 Ke2 Ke7 Ke1 Ke8 e4 e5 | rnbqkbnr/pppp1ppp/8/4p3/4P3/8/PPPP1PPP/RNBQKBNR w              | 8 white
      """)
  void aPositionComparesTheFieldsThatAreGiven(
      String why, String moves, String fen, String expected) {
    assertThat(find(PositionSearch.of(fen), null, moves)).as(why).isEqualTo(expected);
  }

  @ParameterizedTest(name = "{0}")
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      the rook is taken          | Nc7+ Kd7 Nxa8 h6 Nb6+ Kc6 Na4 h5 Nc3 h4  | 1 white 5
      the chance is missed       | Nc7+ Kd7 Nb5 h6 Nc3 h5                   | 1 white 0
      Black resigns at once      | Nc7+                                     | 1 white 5
      Black resigns a move later | Nc7+ Kd7                                 | 1 white 5
      the better of two          | Nc7+ Kd7 Nb5 Ke8 Nc7+ Kd7 Nxa8 h6 Kd2 h5 | 5 white 5
      no fork                    | Nc3 h6                                   |
      """)
  void aMotifComesWithWhatItWon(String why, String moves, String expected) {
    String start = "r3k3/7p/8/3N4/8/8/8/4K3 w - - 0 1";
    assertThat(find(MotifSearch.of("Skewer, fork"), start, moves)).as(why).isEqualTo(expected);
  }

  @Test
  void aPinIsEitherKind() {
    assertThat(MotifSearch.of("pin")).isEqualTo(MotifSearch.of("absolute-pin,relativePin"));
  }

  @Test
  void aRecaptureWinsNothing() {
    String start = "4k3/8/8/3n4/8/2N5/1P6/4K3 b - - 0 1";
    int[] moves = {0, 0, 0, 0, 0};
    Position position = Fen.parse(start);
    String[] words = {"Nxc3", "bxc3", "Kd7", "Kd2", "Kd6"};
    Arrays.setAll(moves, index -> position.play(San.parse(position, words[index])));
    assertThat(MaterialWon.by(moves, moves.length, 1, position)).isZero();
  }

  @Test
  void textThatCannotBeReadIsRefusedWithTheReason() {
    assertThatThrownBy(() -> MoveSearch.of("e4 Zf9")).hasMessage("`Zf9` is not a move");
    assertThatThrownBy(() -> MoveSearch.of(" 1. ")).hasMessage("there is no move");
    assertThatThrownBy(() -> MoveSearch.of("Nf3 Cf6")).hasMessageContaining("no one language");
    assertThatThrownBy(() -> PatternSearch.of("8/8/8/8/8/8/8/8")).hasMessage("the board is empty");
    assertThatThrownBy(() -> PatternSearch.of("8/8/N7")).hasMessageContaining("eight ranks");
    assertThatThrownBy(() -> MaterialSearch.of("K*vK")).hasMessageContaining("KRP*vKRP*");
    assertThatThrownBy(() -> MotifSearch.of("frok"))
        .hasMessageContaining("`frok` is none of check");
  }

  private String find(Search search, String startFen, String moves) {
    Match match = search.find(game.open(startFen, moves, null));
    if (match == null) {
      return null;
    }
    String place = match.ply() + (match.side() == Color.WHITE ? " white" : " black");
    return search instanceof MotifSearch ? place + ' ' + match.materialWon() : place;
  }
}
