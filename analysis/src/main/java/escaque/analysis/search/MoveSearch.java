package escaque.analysis.search;

import escaque.rules.Notation;
import escaque.rules.Position;
import escaque.rules.San;
import escaque.rules.WrittenMove;
import escaque.text.BadArgument;
import escaque.text.Phrase;
import java.util.Arrays;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Consecutive half-moves at any point of a game. It matches for the side that begins them. */
public final class MoveSearch implements Search {
  private static final long serialVersionUID = 1L;

  /** What a score has between its moves. */
  private static final Pattern BETWEEN_MOVES =
      Pattern.compile(
          String.join(
              "|",
              "[\\s\\u00a0,;!?]+",
              "\\{[^{}]*}",
              "\\$\\d+",
              // A move's number, with or without its dots.
              "(?<![\\p{L}\\d-])(\\d{0,4} ?[.…]+|[1-9]\\d{0,2}(?=\\s))",
              "(?<=[\\s\\d])[ea]\\.p\\.?"));

  private final WantedMove[] wanted;

  private MoveSearch(Stream<WantedMove> wanted) {
    this.wanted = wanted.toArray(WantedMove[]::new);
  }

  /**
   * Reads moves in any usual spelling. Their letters are English if they can be, and otherwise of
   * the first language that has them all.
   */
  public static Search of(String moves) {
    int[] written =
        BETWEEN_MOVES
            .splitAsStream(moves)
            .filter(word -> !word.isEmpty())
            .mapToInt(MoveSearch::read)
            .toArray();
    if (written.length == 0) {
      throw new BadArgument(new Phrase("there is no move", "no hay ninguna jugada"));
    }
    int letters = Arrays.stream(written).map(WrittenMove::letters).reduce(0, (a, b) -> a | b);
    Notation notation =
        Arrays.stream(Notation.values())
            .filter(language -> language.knows(letters) && language.isPlausibleFor(letters))
            .findFirst()
            .orElseThrow(
                () ->
                    new BadArgument(
                        new Phrase(
                            "no one language has all the piece letters",
                            "las letras de las piezas no son todas del mismo idioma")));
    return new MoveSearch(
        Arrays.stream(written).mapToObj(move -> new WantedMove(move, notation, false)));
  }

  @Override
  public Search mirrored() {
    return new MoveSearch(Arrays.stream(wanted).map(WantedMove::mirrored));
  }

  @Override
  public @Nullable Match find(SearchedGame game) {
    if (!mayBeSpelled(game.moves())) {
      return null;
    }
    // Entry n: the latest n half-moves were the first n that are wanted.
    boolean[] isUnderWay = new boolean[wanted.length + 1];
    isUnderWay[0] = true;
    Position position = game.restart();
    for (int ply = 1; game.hasNext(); ply++) {
      int move = position.play(game.next());
      for (int done = wanted.length - 1; done >= 0; done--) {
        isUnderWay[done + 1] = isUnderWay[done] && wanted[done].is(move, position);
      }
      if (isUnderWay[wanted.length]) {
        int before = ply - wanted.length;
        return new Match(before + 1, game.start().turn() ^ (before & 1));
      }
    }
    return null;
  }

  private boolean mayBeSpelled(String moves) {
    String first = wanted[0].requiredText();
    for (int at = moves.indexOf(first);
        at >= 0 && at < moves.length();
        at = moves.indexOf(first, at + 1)) {
      if (mayStartAt(moves, moves.lastIndexOf(' ', at) + 1)) {
        return true;
      }
    }
    return false;
  }

  private boolean mayStartAt(String moves, int firstStart) {
    int start = firstStart;
    for (WantedMove move : wanted) {
      int blank = moves.indexOf(' ', start);
      int end = blank < 0 ? moves.length() : blank;
      if (start >= end || !move.maySpell(moves, start, end)) {
        return false;
      }
      start = end + 1;
    }
    return true;
  }

  private static int read(String word) {
    int written = San.read(word);
    if (written == WrittenMove.NONE) {
      throw new BadArgument(Phrase.of("`{0}` is not a move", "`{0}` no es una jugada", word));
    }
    return written;
  }
}
