package escaque.importer;

import escaque.store.table.Digest;
import java.io.Serializable;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Objects;
import java.util.TreeSet;

/**
 * Texts to look for at the start of an input. One can start with another only if they have the same
 * head, so each input is compared with few of them, however many there are.
 */
final class KnownTexts implements Serializable {
  private static final long serialVersionUID = 1L;

  private final HashSet<Digest> texts = new HashSet<>();

  /**
   * The lengths of the texts with each head. Those too short for one are under the empty digest.
   */
  private final HashMap<Digest, TreeSet<Long>> lengths = new HashMap<>();

  void add(Digest head, Digest text) {
    if (text.length() > 0) {
      texts.add(text);
      Digest key = text.length() < TextDigests.HEAD_LENGTH ? Digest.EMPTY : head;
      lengths.computeIfAbsent(key, unused -> new TreeSet<>()).add(text.length());
    }
  }

  boolean contains(Digest text) {
    return texts.contains(text);
  }

  boolean mayStart(Digest head) {
    return lengths.containsKey(head) || lengths.containsKey(Digest.EMPTY);
  }

  /** The least length above this of a text with a head, or the greatest long if there is none. */
  long lengthAfter(Digest head, long length) {
    TreeSet<Long> own = lengths.get(head);
    return Objects.requireNonNullElse(own == null ? null : own.higher(length), Long.MAX_VALUE);
  }
}
