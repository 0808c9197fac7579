package escaque.store.cells;

import escaque.analysis.annotation.Annotations;
import escaque.pgn.Game;
import escaque.pgn.score.Movetext;
import escaque.pgn.score.Tag;
import escaque.pgn.score.Tags;
import java.util.List;
import java.util.zip.CRC32;

/** What an import stores about a game only so that its copies can be told from its lookalikes. */
public final class CopyClues {
  /** The answer when a game does not say; it is stored as null. */
  public static final int UNKNOWN = -1;

  private static final List<String> LINK_TAGS = List.of("Link", "GameURL");
  private static final List<String> TIME_TAGS = List.of("Time", "StartTime", "EndTime");
  private static final List<String> START_TAGS = List.of("Time", "StartTime");
  private static final int SECONDS_IN_DAY = 86_400;
  private static final int MAX_NOTES = 2_000_000;
  private static final int MAX_COMMANDS = 9;
  private static final int MAX_TAGS = 99;

  private CopyClues() {}

  /**
   * Ranks the copies of a game: 1000 for each comment in words, glyph and token of a variation, 100
   * for each command such as {@code [%clk]} in the first comment of commands, 1 for each filled
   * tag.
   */
  static int richness(Game game, Annotations annotations) {
    Movetext movetext = game.movetext();
    int notes = movetext.size() - game.plies() - annotations.commandComments();
    int first = annotations.firstCommandComment();
    int commands =
        annotations.commandComments() == 0
            ? 0
            : count('%', movetext.bytes(), movetext.start(first), movetext.end(first));
    return 1000 * Math.min(notes, MAX_NOTES)
        + 100 * Math.min(commands, MAX_COMMANDS)
        + Math.min(filledTags(game.tags()), MAX_TAGS);
  }

  /** A 31-bit hash of the end of the game's web address, from its Site, Link or GameURL tag. */
  public static int linkHash(Tags tags) {
    int hash = linkHash(tags, tags.indexOf(Tag.SITE));
    return hash != UNKNOWN ? hash : linkHash(tags, firstOf(LINK_TAGS, tags));
  }

  /** Seconds since midnight, from UTCTime or else Time, StartTime or EndTime. */
  public static int timeOfDay(Tags tags) {
    return timeOfDay(tags, timeTag(tags, TIME_TAGS));
  }

  /** The same with no EndTime, and only if a 24-hour clock shows it. */
  static int startTime(Tags tags) {
    int index = timeTag(tags, START_TAGS);
    int time = timeOfDay(tags, index);
    boolean saysAmOrPm = time != UNKNOWN && (tags.bytes()[tags.valueEnd(index) - 1] | ' ') == 'm';
    return time < SECONDS_IN_DAY && !saysAmOrPm ? time : UNKNOWN;
  }

  private static int timeTag(Tags tags, List<String> names) {
    return tags.has(Tag.UTC_TIME) ? tags.indexOf(Tag.UTC_TIME) : firstOf(names, tags);
  }

  private static int timeOfDay(Tags tags, int index) {
    if (index == Tags.ABSENT) {
      return UNKNOWN;
    }
    int at = tags.valueStart(index);
    int hours = twoDigits(tags, index, at);
    int minutes = twoDigits(tags, index, at + 3);
    int seconds = Math.max(0, twoDigits(tags, index, at + 6));
    return hours < 0 || minutes < 0 ? UNKNOWN : 3600 * hours + 60 * minutes + seconds;
  }

  private static int linkHash(Tags tags, int index) {
    if (index == Tags.ABSENT) {
      return UNKNOWN;
    }
    byte[] text = tags.bytes();
    int start = tags.valueStart(index);
    int end = tags.valueEnd(index);
    // The third slash starts the path: an address with none names a site, not a game.
    if (count('/', text, start, end) < 3 || text[start] != 'h' || text[end - 1] == '/') {
      return UNKNOWN;
    }
    int name = end;
    while (text[name - 1] != '/') {
      name--;
    }
    CRC32 hash = new CRC32();
    hash.update(text, name, end - name);
    return (int) (hash.getValue() >>> 1);
  }

  private static int firstOf(List<String> names, Tags tags) {
    int found = Tags.ABSENT;
    int best = names.size();
    for (int index = 0; index < tags.size(); index++) {
      int rank = tags.tag(index) == null ? names.indexOf(tags.name(index)) : -1;
      if (rank >= 0 && rank < best) {
        best = rank;
        found = index;
      }
    }
    return found;
  }

  private static int twoDigits(Tags tags, int index, int at) {
    if (at + 2 > tags.valueEnd(index)) {
      return UNKNOWN;
    }
    int tens = tags.bytes()[at] - '0';
    int units = tags.bytes()[at + 1] - '0';
    return tens < 0 || tens > 9 || units < 0 || units > 9 ? UNKNOWN : 10 * tens + units;
  }

  private static int filledTags(Tags tags) {
    int filled = 0;
    for (int index = 0; index < tags.size(); index++) {
      int start = tags.valueStart(index);
      filled += start < tags.valueEnd(index) && tags.bytes()[start] != '?' ? 1 : 0;
    }
    return filled;
  }

  private static int count(char wanted, byte[] text, int from, int to) {
    int count = 0;
    for (int at = from; at < to; at++) {
      count += text[at] == wanted ? 1 : 0;
    }
    return count;
  }
}
