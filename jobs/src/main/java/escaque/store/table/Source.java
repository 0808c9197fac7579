package escaque.store.table;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import escaque.analysis.opening.OpeningBook;
import escaque.input.Damage;
import escaque.pgn.ReadOptions;
import escaque.problem.Status;
import java.io.Serializable;
import java.util.BitSet;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/**
 * One imported file, or member of an archive.
 *
 * @param id rises in the order of import
 * @param statusCounts how many games have each status, by its id
 * @param naming the table that named its openings
 * @param options what the user said about its notation and encoding
 * @param filters those of the import, in words; none if it took every game
 * @param completes the ids of the sources that already had some of the games that pass them
 */
public record Source(
    int id,
    String name,
    Map<String, Long> statusCounts,
    List<Damage> damage,
    Naming naming,
    ReadOptions options,
    Content content,
    @JsonSetter(nulls = Nulls.AS_EMPTY) List<String> filters,
    @JsonSetter(nulls = Nulls.AS_EMPTY) List<Integer> completes)
    implements Serializable {
  /**
   * A table of openings.
   *
   * @param id follows from its content
   * @param name is for people
   */
  public record Naming(String id, String name) implements Serializable {
    public static Naming of(OpeningBook book) {
      return new Naming(book.id(), book.name());
    }
  }

  /**
   * How to know the source's text again.
   *
   * @param head its first bytes
   * @param whole all of it but the blanks at its end
   * @param earlier the shorter texts that it has replaced
   */
  public record Content(Digest head, Digest whole, List<Digest> earlier) implements Serializable {}

  /** By id, the reading options of the sources that were imported with any. */
  public static Map<Integer, ReadOptions> givenOptions(Collection<Source> sources) {
    return sources.stream()
        .filter(source -> !source.options.equals(ReadOptions.DEFAULT))
        .collect(Collectors.toMap(Source::id, Source::options));
  }

  public static BitSet ids(Collection<Source> sources) {
    BitSet ids = new BitSet();
    sources.forEach(source -> ids.set(source.id()));
    return ids;
  }

  public long games() {
    return statusCounts.values().stream().mapToLong(Long::longValue).sum();
  }

  public long games(Status status) {
    return statusCounts.getOrDefault(status.id(), 0L);
  }

  public boolean hasBuiltInNames() {
    return naming.name().equals(OpeningBook.BUILT_IN);
  }

  /** The same source after its rows were read again. */
  public Source reread(Map<String, Long> counts, Naming names) {
    return new Source(id, name, counts, damage, names, options, content, filters, completes);
  }
}
