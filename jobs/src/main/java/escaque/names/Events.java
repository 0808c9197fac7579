package escaque.names;

import escaque.people.Aliases;
import escaque.store.codec.Values;
import escaque.store.codec.Vocabulary;
import escaque.store.rows.Rows;
import escaque.store.schema.Column;
import escaque.store.table.Database;
import java.io.Serializable;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;

/** Says which event a game belongs to, where its Event tag alone does not. */
public final class Events implements Serializable {
  private static final long serialVersionUID = 1L;

  private static final String BROADCAST_PATH = "lichess.org/broadcast/";

  /** What a broadcast calls one of its parts. */
  private static final Pattern ROUND =
      Pattern.compile(
          "(?i)(round|ronda|runde|ronde|rodada|turno|game|partida|day|тур)\\.? ?\\d[\\d.]*( .*)?");

  private final Aliases aliases;

  Events(Aliases aliases) {
    this.aliases = aliases;
  }

  public static Events of(Database database) {
    return new Events(AliasFile.of(database).events());
  }

  /** Gives the event of the current row; it is empty if unknown. */
  public Supplier<String> reader(Rows rows) {
    Vocabulary<Optional<String>> plain =
        new Vocabulary<>(rows.values(Column.EVENT), this::byEventTag);
    Map<String, String> named = new HashMap<>();
    Supplier<String> byOtherTags = () -> named.computeIfAbsent(byOtherTags(rows), aliases::apply);
    return () -> plain.read().orElseGet(byOtherTags);
  }

  /** Empty if the tag may be a chapter's title, or says nothing. */
  private Optional<String> byEventTag(String event) {
    String name = aliases.apply(event);
    boolean mayBeChapter =
        isUnknown(event) || event.contains(": ") || ROUND.matcher(event).matches();
    return mayBeChapter && name.equals(event) ? Optional.empty() : Optional.of(name.strip());
  }

  private static String byOtherTags(Rows rows) {
    Map<String, String> tags = new HashMap<>();
    Values names = rows.values(Column.OTHER_TAGS, 0);
    Values values = rows.values(Column.OTHER_TAGS, 1);
    boolean more = names.firstEntry() && values.firstEntry();
    for (; more; more = names.nextEntry() && values.nextEntry()) {
      tags.put(text(names), text(values));
    }
    for (Column column :
        List.of(Column.EVENT, Column.SITE, Column.WHITE, Column.BLACK, Column.SOURCE)) {
      tags.put(column.id(), text(rows.values(column)));
    }
    return byTags(name -> tags.getOrDefault(name, ""));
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

  private static String text(Values values) {
    return Objects.requireNonNullElse(values.text(), "").strip();
  }
}
