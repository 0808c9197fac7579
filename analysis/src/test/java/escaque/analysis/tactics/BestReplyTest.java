package escaque.analysis.tactics;

import static escaque.analysis.tactics.AlphaBeta.losesWithEvery;
import static escaque.analysis.tactics.AlphaBeta.winsWithACapture;
import static org.assertj.core.api.Assertions.assertThat;

import escaque.analysis.DocPage;
import escaque.pgn.Game;
import escaque.rules.Attacks;
import escaque.rules.Move;
import escaque.rules.Position;
import escaque.rules.Role;
import escaque.rules.Squares;
import escaque.testing.TestFiles;
import escaque.testing.TestGames;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Holds the motifs of real games against a search for material. */
class BestReplyTest {
  private static final int GAMES = 700;

  /** A move, and the positions around it. */
  private record Played(Position before, int move, Position after, int motifs) {}

  private final List<Played> moves = new ArrayList<>();
  private final StringBuilder table =
      new StringBuilder(
          "| Motif | The search confirms that | Moves | Confirmed |\n|---|---|--:|--:|\n");
  private int games;

  @Test
  void aSearchConfirmsWhatEachMotifClaims() throws IOException {
    TestGames.forEach(
        TestFiles.shared("corpus/lichess/noclock/league4545-rapidbattle.pgn.zst"), this::play);
    Predicate<Played> wins = played -> losesWithEvery(played.after, reply -> true);
    Predicate<Played> threatens = played -> winsWithACapture(passed(played.after), capture -> true);
    check(Motif.SKEWER, "every reply loses material", wins, 90);
    check(Motif.FORK, "every reply loses material", wins, 70);
    moves.removeIf(played -> played.after.isCheck() || played.before.isCheck());
    check(Motif.RELATIVE_PIN, "every move off the line loses material", BestReplyTest::pins, 95);
    check(
        Motif.ABSOLUTE_PIN,
        "the moved piece cannot be won",
        played -> !winsOn(played.after, Move.landing(played.move)),
        95);
    check(Motif.DISCOVERED_ATTACK, "a capture would win material", threatens, 95);
    check(Motif.ATTACK, "a capture would win material", threatens, 90);
    check(Motif.DEFENCE, "a man that could be won is now safe", BestReplyTest::saves, 80);
    DocPage.assertCurrent("tactics.md", "search", table.toString());
  }

  private void play(Game game) {
    if (games++ < GAMES) {
      Position position = game.start().copy();
      Tactics tactics = new Tactics();
      for (int index = 0; index < game.plies(); index++) {
        Position before = position.copy();
        int motifs = tactics.play(position, game.move(index));
        moves.add(new Played(before, game.move(index), position.copy(), motifs));
      }
    }
  }

  private void check(Motif motif, String claim, Predicate<Played> holds, double least) {
    List<Played> made =
        moves.stream().filter(played -> (played.motifs & motif.bit()) != 0).toList();
    double percent = 100.0 * made.stream().filter(holds).count() / made.size();
    assertThat(percent).as(motif.id()).isGreaterThanOrEqualTo(least);
    table.append(
        String.format(
            Locale.ROOT, "| `%s` | %s | %d | %.1f%% |\n", motif.id(), claim, made.size(), percent));
  }

  private static boolean pins(Played played) {
    Position position = played.after;
    return squares(position.theirs())
        .filter(man -> position.roleAt(man) >= Role.BISHOP && position.roleAt(man) <= Role.QUEEN)
        .anyMatch(
            slider ->
                squares(
                        Attacks.of(0, position.roleAt(slider), slider, position.occupied())
                            & position.ours())
                    .anyMatch(front -> pins(position, slider, front)));
  }

  private static boolean pins(Position position, int slider, int front) {
    long back = Attacks.firstOnRay(slider, front, position.occupied() ^ Squares.of(front));
    return (back & position.ours() & ~position.pieces(Role.KING)) != 0
        && position.roleAt(Squares.first(back)) > position.roleAt(front)
        && losesWithEvery(
            position,
            move ->
                Move.from(move) == front
                    && !Squares.contains(Attacks.ray(slider, front), Move.to(move)));
  }

  private static boolean saves(Played played) {
    Position threatening = passed(played.before);
    return squares(played.before.ours() & played.after.theirs())
        .anyMatch(man -> winsOn(threatening, man) && !winsOn(played.after, man));
  }

  private static boolean winsOn(Position position, int square) {
    return winsWithACapture(position, capture -> Move.to(capture) == square);
  }

  private static Position passed(Position position) {
    Position passed = position.copy();
    passed.play(Move.PASS);
    return passed;
  }

  private static IntStream squares(long set) {
    return IntStream.range(0, Long.SIZE).filter(square -> Squares.contains(set, square));
  }
}
