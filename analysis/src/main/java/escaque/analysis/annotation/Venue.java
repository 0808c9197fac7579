package escaque.analysis.annotation;

import escaque.pgn.score.Tag;
import escaque.pgn.score.Tags;
import java.util.regex.Pattern;

/** What a game's tags say of where it was played, which decides how its figures are meant. */
public final class Venue {
  /** Lichess's broadcasts and studies hold games that were played elsewhere. */
  private static final Pattern LICHESS = site("lichess\\.org(?!/broadcast|/study)");

  private static final Pattern CHESS_COM = site("(?<![\\w-])chess\\.com");
  private static final Pattern CHESS_GUI = site("^ChessGUI");
  private static final Pattern OTHER_SERVERS =
      site(
          "freechess|\\b(FICS|ICC)\\b|internet chess|chessclub\\.com|playchess|chess24|tcec|stockfishchess");

  private Venue() {}

  public static boolean isLichess(Tags tags) {
    return isAt(LICHESS, tags);
  }

  public static boolean isServer(Tags tags) {
    return isLichess(tags) || isChessCom(tags) || isAt(OTHER_SERVERS, tags);
  }

  public static boolean hasOnlyEngines(Tags tags) {
    int engines = 0;
    for (int index = 0; index < tags.size(); index++) {
      boolean isProgram = tags.tag(index) == null && tags.spells(index, "program");
      engines += isProgram && tags.name(index).endsWith("Type") ? 1 : 0;
    }
    return engines == 2;
  }

  static boolean isChessCom(Tags tags) {
    return isAt(CHESS_COM, tags);
  }

  static boolean isChessGui(Tags tags) {
    return isAt(CHESS_GUI, tags);
  }

  private static boolean isAt(Pattern place, Tags tags) {
    String site = tags.value(Tag.SITE);
    return site != null && place.matcher(site).find();
  }

  private static Pattern site(String words) {
    return Pattern.compile(words, Pattern.CASE_INSENSITIVE);
  }
}
