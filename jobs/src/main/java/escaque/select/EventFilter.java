package escaque.select;

import escaque.console.Noun;
import escaque.names.Events;
import escaque.names.NameFilter;
import escaque.people.Aliases;
import escaque.people.PlayerName;
import escaque.store.rows.Row;
import escaque.store.table.Database;
import escaque.text.Phrase;
import escaque.text.UserError;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import org.apache.commons.lang3.StringUtils;

/**
 * Games whose event has all the words of one of some texts, or is one that follows an {@code =}.
 */
record EventFilter(List<String> texts, Events events) implements TagTest {
  private static final int MAX_LISTED = 5;

  static EventFilter of(List<String> texts) {
    for (String text : texts) {
      if (words(text).isEmpty()) {
        throw new UserError(
            Phrase.of(
                "--event takes words of an event's name, not '{0}'",
                "--event admite palabras del nombre de un torneo, no '{0}'", text));
      }
    }
    return new EventFilter(List.copyOf(texts), Events.WITHOUT_ALIASES);
  }

  @Override
  public BooleanSupplier on(Row row) {
    return events.reader(row, passes()::test)::get;
  }

  @Override
  public boolean isNarrow() {
    return true;
  }

  Phrase description() {
    return Phrase.of("event {0}", "torneo {0}", Choices.quoted(texts));
  }

  /** Applies a database's aliases, and says which of its events pass. */
  EventFilter in(Database database, Consumer<Phrase> notes) {
    Events named = Events.of(database);
    EventFilter filter =
        new EventFilter(texts.stream().map(text -> renamed(text, named)).toList(), named);
    List<Map.Entry<String, Long>> taken = named.mostPlayed(database, filter.passes());
    if (!taken.isEmpty()) {
      List<Phrase> listed =
          taken.stream()
              .limit(MAX_LISTED)
              .map(
                  event ->
                      Phrase.of(
                          "\"{0}\" ({1})",
                          "\"{0}\" ({1})", event.getKey(), Noun.GAME.counted(event.getValue())))
              .toList();
      notes.accept(
          Phrase.of(
              "--event took {0}{1}{2}.",
              "--event incluye {0}{1}{2}.",
              Phrase.join(", ", listed),
              taken.size() > MAX_LISTED ? new Phrase(" and others", " y otros") : "",
              taken.size() > texts.size()
                  ? Phrase.of(
                      "; \"={0}\" takes that one alone",
                      "; \"={0}\" elige solo ese", taken.get(0).getKey())
                  : ""));
    }
    return filter;
  }

  /** A spelling that the alias file lists means its event. */
  private static String renamed(String text, Events events) {
    String spelling = isExact(text) ? text.strip().substring(1) : text;
    String name = events.nameOf(spelling);
    return Aliases.key(name).equals(Aliases.key(spelling)) ? text : "=" + name;
  }

  private NameFilter passes() {
    List<List<String>> wanted =
        texts.stream().filter(text -> !isExact(text)).map(EventFilter::words).toList();
    List<String> exact =
        texts.stream()
            .filter(EventFilter::isExact)
            .map(text -> Aliases.key(text.strip().substring(1)))
            .toList();
    return event ->
        (!exact.isEmpty() && exact.contains(Aliases.key(event)))
            || wanted.stream().anyMatch(words(event)::containsAll);
  }

  private static boolean isExact(String text) {
    return text.strip().startsWith("=");
  }

  private static List<String> words(String text) {
    char[] letters = PlayerName.plain(text).toCharArray();
    for (int at = 0; at < letters.length; at++) {
      letters[at] = Character.isLetterOrDigit(letters[at]) ? letters[at] : ' ';
    }
    return List.of(StringUtils.split(new String(letters)));
  }
}
