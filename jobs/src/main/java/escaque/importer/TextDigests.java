package escaque.importer;

import escaque.input.Damage;
import escaque.store.table.Digest;
import java.io.Serializable;
import java.util.List;

/**
 * What identifies a stretch of text.
 *
 * @param head its first {@link #HEAD_LENGTH} bytes
 * @param whole all of it but the blanks at its end, which editors add and remove
 * @param withBlanks all of it
 * @param prefixes those of the known texts with which it starts
 * @param damage what was met in reading the text only to compare it
 */
record TextDigests(
    Digest head, Digest whole, Digest withBlanks, List<Digest> prefixes, List<Damage> damage)
    implements Serializable {
  static final int HEAD_LENGTH = 256;
  static final TextDigests EMPTY =
      new TextDigests(Digest.EMPTY, Digest.EMPTY, Digest.EMPTY, List.of(), List.of());

  /** This text and the split that follows it; all but the digests of the whole are this one's. */
  TextDigests plus(TextDigests next) {
    Digest joined = next.whole.length() == 0 ? whole : withBlanks.plus(next.whole);
    return new TextDigests(head, joined, withBlanks.plus(next.withBlanks), prefixes, damage);
  }

  TextDigests with(List<Damage> met) {
    return new TextDigests(head, whole, withBlanks, prefixes, met);
  }

  boolean hasHead() {
    return whole.length() >= HEAD_LENGTH;
  }
}
