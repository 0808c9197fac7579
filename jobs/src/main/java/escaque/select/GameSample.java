package escaque.select;

import escaque.pgn.Game;
import escaque.pgn.score.Movetext;
import escaque.pgn.score.Tags;
import escaque.text.Phrase;
import escaque.text.UserError;
import java.io.Serializable;
import java.math.BigDecimal;
import java.util.SplittableRandom;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.CRC32C;

/**
 * A share of all games, chosen by a hash of each game's own tags and moves. So it is the same on
 * any number of cores and in any order, and a larger share with the same seed holds a smaller.
 *
 * @param share above 0, and at most 1
 */
public record GameSample(double share, long seed) implements Serializable {
  private static final Pattern SHARE = Pattern.compile("(\\d*[.,]?\\d+) ?(%?)");

  /** Games with the same tags differ in how they end, if not sooner. */
  private static final int LAST_TOKENS = 12;

  /** Reads {@code 1%} or {@code 0.01}. */
  public static GameSample parse(String text, long seed) {
    Matcher number = SHARE.matcher(text.strip());
    if (number.matches()) {
      boolean isPercent = !number.group(2).isEmpty();
      double share =
          new BigDecimal(number.group(1).replace(',', '.'))
              .movePointLeft(isPercent ? 2 : 0)
              .doubleValue();
      // A bare 1 could mean everything, or one in a hundred.
      if (share > 0 && (isPercent ? share <= 1 : share < 1)) {
        return new GameSample(share, seed);
      }
    }
    throw new UserError(
        Phrase.of(
            "--sample takes a share such as 1% or 0.01, not '{0}'",
            "--sample admite una proporción como 1% o 0.01, no '{0}'", text));
  }

  String description() {
    return "a sample of %s%% with seed %d"
        .formatted(
            BigDecimal.valueOf(share).movePointRight(2).stripTrailingZeros().toPlainString(), seed);
  }

  /** The game need not have been replayed. */
  boolean includes(Game game) {
    CRC32C hash = new CRC32C();
    Tags tags = game.tags();
    for (int index = 0; index < tags.size(); index++) {
      hash.update(
          tags.bytes(), tags.valueStart(index), tags.valueEnd(index) - tags.valueStart(index));
    }
    Movetext moves = game.movetext();
    for (int token = Math.max(0, moves.size() - LAST_TOKENS); token < moves.size(); token++) {
      if (moves.kind(token) == Movetext.MOVE) {
        hash.update(moves.bytes(), moves.start(token), moves.end(token) - moves.start(token));
      }
    }
    long game64 = (long) moves.size() << Integer.SIZE | hash.getValue();
    return new SplittableRandom(new SplittableRandom(seed).nextLong() ^ game64).nextDouble()
        < share;
  }
}
