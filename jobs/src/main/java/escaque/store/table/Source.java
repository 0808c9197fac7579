package escaque.store.table;

import escaque.input.Damage;
import escaque.pgn.ReadOptions;
import escaque.problem.Status;
import java.io.Serializable;
import java.util.List;
import java.util.Map;

/**
 * One imported file, or member of an archive.
 *
 * @param id rises in the order of import
 * @param statusCounts how many games have each status, by its id
 * @param naming the table that named its openings
 * @param options what the user said about its notation and encoding
 */
public record Source(
    int id,
    String name,
    Map<String, Long> statusCounts,
    List<Damage> damage,
    Naming naming,
    ReadOptions options,
    Content content)
    implements Serializable {
  /**
   * A table of openings.
   *
   * @param id follows from its content
   * @param name is for people
   */
  public record Naming(String id, String name) implements Serializable {}

  /**
   * How to know the source's text again.
   *
   * @param head its first bytes
   * @param whole all of it but the blanks at its end
   * @param earlier the shorter texts that it has superseded
   */
  public record Content(Digest head, Digest whole, List<Digest> earlier) implements Serializable {}

  public long games() {
    return statusCounts.values().stream().mapToLong(Long::longValue).sum();
  }

  public long games(Status status) {
    return statusCounts.getOrDefault(status.id(), 0L);
  }
}
