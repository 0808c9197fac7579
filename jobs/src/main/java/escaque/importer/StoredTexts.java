package escaque.importer;

import escaque.input.Input;
import escaque.store.table.Database;
import escaque.store.table.Digest;
import escaque.store.table.Source;
import escaque.store.table.SourceNames;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Finds the sources of a database by their text or name. */
final class StoredTexts {
  /** Bounds the work where very many sources start alike, as with a shared preface. */
  private static final int MAX_COMPARISONS = 3;

  private final BitSet shown;
  private final Map<Digest, List<Source>> byText = new HashMap<>();
  private final Map<Digest, List<Source>> byEarlierText = new HashMap<>();
  private final Map<Digest, List<Source>> byHead = new HashMap<>();
  private final Map<String, List<Source>> byName = new HashMap<>();
  private final KnownTexts known = new KnownTexts();

  StoredTexts(Database database) {
    shown = Source.ids(database.sources());
    shown.andNot(database.supersededIds());
    for (Source source : database.sources()) {
      put(byName, SourceNames.absolute(source.name()), source);
      // A superseded text that comes again is to be shown again, so it counts as new.
      if (shown.get(source.id())) {
        Source.Content content = source.content();
        put(byText, content.whole(), source);
        put(byHead, content.head(), source);
        known.add(content.head(), content.whole());
        for (Digest text : content.earlier()) {
          put(byEarlierText, text, source);
          known.add(content.head(), text);
        }
      }
    }
    byHead
        .values()
        .forEach(
            alike ->
                alike.sort(Comparator.comparingLong(source -> -source.content().whole().length())));
  }

  KnownTexts known() {
    return known;
  }

  /** The sources that have this very text, or have grown from it. */
  List<Source> holding(TextDigests text) {
    return Stream.of(byText, byEarlierText)
        .flatMap(map -> map.getOrDefault(text.whole(), List.of()).stream())
        .toList();
  }

  /** The sources with whose whole text this one starts, or which it equals. */
  List<Source> atStartOf(TextDigests text) {
    return text.prefixes().stream()
        .flatMap(prefix -> byText.getOrDefault(prefix, List.of()).stream())
        .toList();
  }

  /** Sources that have the same head as this text and are longer. */
  List<Source> thatMayStartWith(TextDigests text) {
    return byHead.getOrDefault(text.head(), List.of()).stream()
        .limit(text.hasHead() ? MAX_COMPARISONS : 0)
        .filter(source -> source.content().whole().length() > text.whole().length())
        .toList();
  }

  /**
   * The sources that were imported under an input's name, in order. A pipe has no name to go by.
   */
  List<Source> namedLike(Input input) {
    return input.isStream()
        ? List.of()
        : byName.getOrDefault(SourceNames.absolute(input.name()), List.of());
  }

  /** False once it has been removed or superseded. */
  boolean isShown(int sourceId) {
    return shown.get(sourceId);
  }

  private static <K> void put(Map<K, List<Source>> map, K key, Source source) {
    map.computeIfAbsent(key, unused -> new ArrayList<>()).add(source);
  }
}
