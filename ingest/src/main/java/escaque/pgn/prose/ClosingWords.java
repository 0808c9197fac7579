package escaque.pgn.prose;

import escaque.pgn.score.Result;
import escaque.rules.Color;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The result that words such as {@code tablas} or {@code Black resigns} give, in English or
 * Spanish.
 */
public final class ClosingWords {
  private static final int MAX_LENGTH = 200;

  private static final String SIDE = "(?:las )?(white|black|blancas|negras)";
  private static final String RESIGNS =
      "(?:resigns|resigned|abandonan?|abandonaron|(?:se )?rinden|se rindieron)";
  private static final String WINS = "(?:wins|won|ganan?|ganaron)";
  private static final String PREFIX = "(?:(?:jaque |check)?mate[,.]? )?(?:y |and )?";

  /** "White wins a pawn" is no result, so only a cause may follow. */
  private static final String CAUSE = "(?: (?:on|by|por) .*)?";

  private static final Pattern LOSER =
      Pattern.compile(
          PREFIX
              + "(?:"
              + SIDE
              + " (?:"
              + RESIGNS
              + "|(?:loses|lost) on time|pierden por tiempo)|"
              + RESIGNS
              + " "
              + SIDE
              + ")\\b.*");
  private static final Pattern WINNER =
      Pattern.compile(
          PREFIX
              + "(?:"
              + SIDE
              + " "
              + WINS
              + "|(?:"
              + WINS
              + "|victoria(?: de)?) "
              + SIDE
              + ")"
              + CAUSE);
  private static final Pattern DRAW =
      Pattern.compile(
          PREFIX
              + "(?:(?:se acordaron |acordaron )?tablas(?: acordadas| de mutuo acuerdo)?|empate|(?:game )?drawn?(?: agreed| game)?)"
              + CAUSE);
  private static final Pattern IN_PLACE_OF_MOVE = Pattern.compile(RESIGNS);
  private static final Pattern SENTENCE_END = Pattern.compile("[.!;](?:\\s|$)");
  private static final Pattern BLANKS = Pattern.compile("[\\s¡()]+");

  private ClosingWords() {}

  /** By the first or the last sentence after the moves; a bare "Resigns" is by the side to move. */
  public static @Nullable Result afterMoves(String text, int turn) {
    if (text.length() > MAX_LENGTH) {
      return null;
    }
    List<String> sentences =
        SENTENCE_END
            .splitAsStream(text)
            .map(ClosingWords::plain)
            .filter(sentence -> !sentence.isEmpty())
            .toList();
    if (sentences.isEmpty()) {
      return null;
    }
    if (IN_PLACE_OF_MOVE.matcher(sentences.get(0)).matches()) {
      return Result.winFor(Color.opposite(turn));
    }
    Result first = of(sentences.get(0));
    return first != null ? first : of(sentences.get(sentences.size() - 1));
  }

  /** The result that one sentence states. */
  static @Nullable Result of(String sentence) {
    String words = plain(sentence);
    Matcher loser = LOSER.matcher(words);
    if (loser.matches()) {
      return Result.winFor(Color.opposite(side(loser)));
    }
    Matcher winner = WINNER.matcher(words);
    if (winner.matches()) {
      return Result.winFor(side(winner));
    }
    return DRAW.matcher(words).matches() ? Result.DRAW : null;
  }

  private static int side(Matcher words) {
    String side = words.group(1) == null ? words.group(2) : words.group(1);
    return side.equals("white") || side.equals("blancas") ? Color.WHITE : Color.BLACK;
  }

  private static String plain(String text) {
    return BLANKS.matcher(TagLabels.plain(text)).replaceAll(" ").strip();
  }
}
