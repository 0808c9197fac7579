package escaque.pgn.prose;

import escaque.pgn.score.Tag;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads a line such as {@code Ibáñez, Jorge (1720) - Peña, María (1690), Madrid, 2025}. */
final class PlayersLine {
  private static final Pattern COUNTER =
      Pattern.compile(
          "(?i)(?:(?:partida|game|tablero|board|mesa) (?:n[ºo°.]+ ?|#)?\\d{1,4} ?[:.)-]?|\\d{1,4}[.)]-?) ");
  private static final Pattern VERSUS =
      Pattern.compile(" (?:--?|[vV][sS]\\.?|v\\.?|versus|(?<foreign>contra|gegen|contre)) ");

  /**
   * With no spaces a hyphen may be part of a name, so it parts two only before a place and a year.
   */
  private static final Pattern HYPHENATED =
      Pattern.compile("(\\p{Lu}\\p{L}+)-(\\p{Lu}\\p{L}+, [^-]*\\d{4}\\.?)");

  private static final Pattern DESCRIPTIVE_MOVE =
      Pattern.compile("\\b(?:Kt|[PNBRQK]) - (?:[QK] ?)?(?:Kt|[NBRQK]) ?[1-8]");

  private static final Pattern COLOR =
      Pattern.compile("(?i) ?\\((?:blancas|white)\\)(.*?) ?\\((?:negras|black)\\)");
  private static final Pattern RATED =
      Pattern.compile(
          "(?<name>.+?)(?:,? ?[(\\[](?i:elo:? ?)?(?<bracketed>\\d{3,4})[)\\]]|,? (?<bare>\\d{3,4}))");
  private static final Pattern BRACKETED_NUMBER =
      Pattern.compile(" ?[(\\[](?<word>(?i:elo:? ?))?(?<number>\\d{3,4})[)\\]]");
  private static final Pattern BARE_NUMBER = Pattern.compile(",? (?<number>\\d{3,4})(?![\\d./-])");

  /** Black's name ends at the latest where a bracket, a dash or a number starts. */
  private static final Pattern AFTER_NAMES = Pattern.compile(" ?[(\\[;|]| - |,? \\d|$");

  private static final Pattern INITIALS = Pattern.compile("(?:\\p{Lu}\\p{Ll}?\\. ?)+|\\p{Lu}");

  private PlayersLine() {}

  /** Null if the line names no two players. */
  static @Nullable LineFacts read(String line) {
    LineFacts facts = new LineFacts();
    String text = withoutResult(withoutLabel(COLOR.matcher(line).replaceFirst("$1"), facts), facts);
    text = HYPHENATED.matcher(text).matches() ? text.replaceFirst("-", " - ") : text;
    Matcher versus = VERSUS.matcher(text);
    if (!versus.find() || DESCRIPTIVE_MOVE.matcher(text).find()) {
      return null;
    }
    facts.isForeign |= versus.group("foreign") != null;
    putPlayer(facts, Tag.WHITE, Tag.WHITE_ELO, text.substring(0, versus.start()));
    readBlackAndOccasion(text.substring(versus.end()), facts);
    String white = facts.tags.getOrDefault(Tag.WHITE, "");
    String black = facts.tags.getOrDefault(Tag.BLACK, "");
    boolean arePlayers =
        HeadingWords.mayBePlayer(white)
            && HeadingWords.mayBePlayer(black)
            && !HeadingWords.namesOnlyPieces(white + ' ' + black);
    return arePlayers ? facts : null;
  }

  /** How much besides a dash says that these are players. */
  static int evidence(String line, LineFacts facts) {
    boolean hasForename = facts.tags.getOrDefault(Tag.WHITE, "").contains(",");
    return facts.tags.size() + (hasForename ? 1 : 0) + (line.contains(" - ") ? 0 : 1);
  }

  /** A name, and the rating that may follow it. */
  static void putPlayer(LineFacts facts, Tag player, Tag rating, String text) {
    Matcher rated = RATED.matcher(text.strip());
    facts.put(player, rated.matches() ? rated.group("name") : text.strip());
    if (rated.matches()) {
      facts.put(rating, Objects.requireNonNullElse(rated.group("bracketed"), rated.group("bare")));
    }
  }

  private static String withoutLabel(String line, LineFacts facts) {
    Matcher counter = COUNTER.matcher(line);
    if (counter.lookingAt()) {
      return line.substring(counter.end());
    }
    int colon = line.indexOf(": ");
    if (colon < 0 || VERSUS.matcher(line.substring(0, colon)).find()) {
      return line;
    }
    facts.addAll(Occasion.read(line.substring(0, colon)));
    return line.substring(colon + 2);
  }

  /** A result may also stand between the names. */
  private static String withoutResult(String line, LineFacts facts) {
    Matcher result = Occasion.RESULT.matcher(line);
    if (!result.find()) {
      return line;
    }
    facts.put(Tag.RESULT, Occasion.marker(result.group(1)));
    String before = line.substring(0, result.start()).strip();
    String after = line.substring(result.end()).strip();
    if (before.isEmpty() || after.isEmpty()) {
      return before.endsWith(",") || before.endsWith(":")
          ? before.substring(0, before.length() - 1)
          : before + after;
    }
    return before + (VERSUS.matcher(before).find() ? "; " : " - ") + after;
  }

  private static void readBlackAndOccasion(String text, LineFacts facts) {
    Matcher afterNames = AFTER_NAMES.matcher(text);
    int end = afterNames.find() ? afterNames.start() : text.length();
    boolean ratesWhite = facts.tags.containsKey(Tag.WHITE_ELO);
    Matcher number = BRACKETED_NUMBER.matcher(text).region(end, text.length());
    boolean isBracketed = number.lookingAt();
    if (!isBracketed) {
      number = BARE_NUMBER.matcher(text).region(end, text.length());
    }
    String[] parts = text.substring(0, end).split(",", -1);
    if (parts.length <= 2
        && (isBracketed || (ratesWhite && number.lookingAt() && text.charAt(end) == ' '))) {
      facts.put(Tag.BLACK, text.substring(0, end).strip());
      facts.addAll(Occasion.read(text.substring(number.end())));
      // Alone, `(1851)` is as likely to be the year as Black's rating.
      boolean isRating =
          ratesWhite
              || number.group("word") != null
              || facts.tags.containsKey(Tag.DATE)
              || !Occasion.isYear(number.group("number"));
      if (isRating) {
        facts.put(Tag.BLACK_ELO, number.group("number"));
      }
      facts.isWhole &= isRating;
      return;
    }
    boolean dateFollows = end + 1 < text.length() && text.substring(end).matches(",? \\d.*");
    boolean hasForename =
        parts.length > 1
            && isForename(
                parts,
                dateFollows,
                text.startsWith(" ", end),
                facts.tags.getOrDefault(Tag.WHITE, ""));
    int nameEnd = hasForename ? parts[0].length() + 1 + parts[1].length() : parts[0].length();
    facts.put(Tag.BLACK, text.substring(0, nameEnd).strip());
    facts.addAll(Occasion.read(text.substring(nameEnd)));
  }

  /** Whether the part after Black's first comma is a forename, and not a place or an event. */
  private static boolean isForename(
      String[] parts, boolean dateFollows, boolean dateIsJoined, String white) {
    String second = parts[1].strip();
    if (INITIALS.matcher(second).matches()) {
      return true;
    }
    if (!HeadingWords.mayBePlayer(second) || (parts.length == 2 && dateFollows && dateIsJoined)) {
      return false;
    }
    boolean isLast = parts.length == 2 && !dateFollows;
    return white.contains(",")
        || isLast
        || (white.replace(".", "").equals("NN") && parts.length > 2);
  }
}
