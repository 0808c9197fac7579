package escaque.names;

import escaque.people.Aliases;
import escaque.store.rows.Row;
import escaque.store.schema.Column;
import escaque.store.table.Database;
import java.io.Serializable;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;

/** Says which event a game belongs to, where its Event tag alone does not. */
public final class Events implements Serializable {
  private static final long serialVersionUID = 1L;

  /** For games that are in no database yet. */
  public static final Events WITHOUT_ALIASES = new Events(Aliases.NONE);

  /** A dump has an event for each arena, so only so many are remembered or counted. */
  private static final int MAX_NAMES = 10_000;

  private static final String BROADCAST_PATH = "lichess.org/broadcast/";

  /** What a broadcast calls one of its parts. */
  private static final Pattern ROUND =
      Pattern.compile(
          "(?i)(round|ronda|runde|ronde|rodada|turno|game|partida|day|тур)\\.? ?\\d[\\d.]*( .*)?");

  private final Aliases aliases;

  private Events(Aliases aliases) {
    this.aliases = aliases;
  }

  public static Events of(Database database) {
    return new Events(AliasFile.of(database).events());
  }

  /** The name that the alias file gives to a spelling, or else the spelling. */
  public String nameOf(String spelling) {
    return aliases.apply(spelling);
  }

  /** Gives the event of the current row; it is empty if unknown. */
  public Supplier<String> reader(Row row) {
    return reader(row, Function.identity());
  }

  /** Gives what the current row's event means, which is worked out once for many rows. */
  public <T> Supplier<T> reader(Row row, Function<String, T> meaning) {
    Supplier<Optional<T>> plain =
        row.meaning(Column.EVENT, event -> byEventTag(event).map(meaning));
    Map<String, Supplier<String>> columns = new HashMap<>();
    for (Column column :
        List.of(Column.EVENT, Column.SITE, Column.WHITE, Column.BLACK, Column.SOURCE)) {
      columns.put(column.id(), row.meaning(column, Function.identity()));
    }
    Map<String, T> known = new HashMap<>();
    Supplier<T> byOtherTags =
        () -> {
          Map<String, String> others = row.otherTags();
          String event =
              byTags(
                  name ->
                      columns
                          .getOrDefault(name, () -> others.getOrDefault(name, ""))
                          .get()
                          .strip());
          if (known.size() > MAX_NAMES) {
            known.clear();
          }
          return known.computeIfAbsent(event, absent -> meaning.apply(aliases.apply(event)));
        };
    return () -> plain.get().orElseGet(byOtherTags);
  }

  /** Wanted events with their games, the most first. Of a great many, some are left out. */
  public List<Map.Entry<String, Long>> mostPlayed(Database database, NameFilter wanted) {
    NamePass.Reading<Long> counting =
        (rows, found) -> {
          Supplier<String> events = reader(rows, event -> wanted.test(event) ? event : "");
          while (rows.next()) {
            String event = events.get();
            if (!event.isEmpty()
                && !rows.isDuplicate()
                && (found.size() < MAX_NAMES || found.containsKey(event))) {
              found.merge(event, 1L, Long::sum);
            }
          }
        };
    return NamePass.over(database, counting, Long::sum).entrySet().stream()
        .sorted(
            Map.Entry.<String, Long>comparingByValue()
                .reversed()
                .thenComparing(Map.Entry.comparingByKey()))
        .toList();
  }

  /** Empty if the tag may be a chapter's title, or says nothing. */
  private Optional<String> byEventTag(String event) {
    String name = aliases.apply(event);
    boolean mayBeChapter =
        isUnknown(event) || event.contains(": ") || ROUND.matcher(event).matches();
    return mayBeChapter && name.equals(event) ? Optional.empty() : Optional.of(name.strip());
  }

  /**
   * Lichess writes "Round 1: White - Black" or "Study: Chapter" as the event, and the real one
   * elsewhere or nowhere.
   */
  private static String byTags(UnaryOperator<String> tag) {
    String written = tag.apply(Column.EVENT.id());
    String event = isUnknown(written) ? "" : written;
    String study = tag.apply("StudyName");
    String pairing = ": " + tag.apply(Column.WHITE.id()) + " - " + tag.apply(Column.BLACK.id());
    if (!study.isEmpty() && (event.isEmpty() || event.startsWith(study + ": "))) {
      event = study;
    } else if (event.endsWith(pairing)) {
      event = event.substring(0, event.length() - pairing.length());
    }
    boolean isRound = ROUND.matcher(StringUtils.substringBefore(event, ": ")).matches();
    if (!isRound && event.equals(written)) {
      return event;
    }
    String broadcast = broadcast(tag);
    if (!broadcast.isEmpty()) {
      return broadcast;
    }
    // The rounds of a broadcast that names itself nowhere have only their file in common.
    return isRound && !event.equals(written) ? fileName(tag.apply(Column.SOURCE.id())) : event;
  }

  private static String broadcast(UnaryOperator<String> tag) {
    String name = tag.apply("BroadcastName");
    for (String link : List.of("BroadcastURL", "GameURL", Column.SITE.id())) {
      if (name.isEmpty()) {
        String path = StringUtils.substringAfter(tag.apply(link), BROADCAST_PATH);
        name = StringUtils.substringBefore(path, '/').replace('-', ' ').strip();
      }
    }
    return name;
  }

  private static String fileName(String source) {
    String name = source.substring(source.lastIndexOf('/') + 1);
    return StringUtils.substringBefore(name, ".pgn");
  }

  private static boolean isUnknown(String event) {
    return StringUtils.containsOnly(event, "?- ");
  }
}
