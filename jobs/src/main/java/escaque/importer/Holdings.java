package escaque.importer;

import escaque.store.table.Digest;
import escaque.store.table.Source;
import escaque.store.table.Volume;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The texts that a database holds, whole or as the start of a longer one. */
final class Holdings {
  /** A source, and the name of its volume. */
  record Held(Source source, String volume) {}

  /** Bounds the work where very many sources start alike, as with a shared preface. */
  private static final int MAX_COMPARISONS = 3;

  private final Map<Digest, Held> byText = new HashMap<>();
  private final Map<Digest, List<Source>> byHead = new HashMap<>();

  Holdings(List<Volume> volumes) {
    for (Volume volume : volumes) {
      for (Source source : volume.sources()) {
        Held held = new Held(source, volume.name());
        byText.put(source.content().whole(), held);
        byHead.computeIfAbsent(source.content().head(), head -> new ArrayList<>()).add(source);
        source.content().earlier().forEach(text -> byText.putIfAbsent(text, held));
      }
    }
  }

  Map<Digest, Held> byText() {
    return byText;
  }

  int lastId() {
    return byText.values().stream().mapToInt(held -> held.source().id()).max().orElse(0);
  }

  /** The source that has all of this text. */
  @Nullable Source holderOf(Survey survey) {
    Held held = byText.get(survey.whole());
    return held == null ? null : held.source();
  }

  /** Sources that have the same head as this text and are longer. */
  List<Source> thatMayStartWith(Survey survey) {
    return byHead.getOrDefault(survey.head(), List.of()).stream()
        .filter(source -> source.content().head().length() > 0)
        .filter(source -> source.content().whole().length() > survey.whole().length())
        .limit(MAX_COMPARISONS)
        .toList();
  }

  /** The sources with whose text this one starts, the longest first. */
  List<Held> outgrownBy(Survey survey) {
    return survey.prefixes().stream()
        .map(byText::get)
        .filter(Objects::nonNull)
        .filter(held -> survey.prefixes().contains(held.source().content().whole()))
        .distinct()
        .sorted(Comparator.comparingLong(held -> -held.source().content().whole().length()))
        .toList();
  }
}
