package escaque.store.codec;

import escaque.text.Words;
import java.util.Arrays;
import java.util.concurrent.ThreadLocalRandom;
import org.apache.parquet.column.Encoding;
import org.apache.parquet.column.page.DictionaryPage;

/** The different values of a chunk, numbered as they come. A look-up allocates nothing. */
final class Dictionary {
  private static final int FIRST_CAPACITY = 64;
  private static final int SLOTS_PER_ENTRY = 4;

  /** Random, so that no file can be made to collide. Nothing that is stored depends on it. */
  private static final long SEED = ThreadLocalRandom.current().nextLong();

  private final PlainValues entries;

  /** By id: a number, a text of under eight bytes with its length, or a longer one's hash. */
  private long[] keys = new long[FIRST_CAPACITY];

  private int[] offsets = new int[FIRST_CAPACITY];

  /** Each is an id plus one, or 0 if it is free. */
  private int[] slots = new int[SLOTS_PER_ENTRY * FIRST_CAPACITY];

  Dictionary(PlainValues entries) {
    this.entries = entries;
  }

  int size() {
    return entries.count();
  }

  int bytes() {
    return entries.length();
  }

  DictionaryPage page() {
    return new DictionaryPage(entries.bytes(), size(), Encoding.PLAIN);
  }

  /** Fills a range of ids with those of the values from a byte on, and returns the next byte. */
  int lookUpNumbers(PlainValues values, int offset, int[] ids, int from, int to) {
    int at = offset;
    for (int index = from; index < to; index++) {
      ids[index] = idOf(values.numberAt(at));
      at += values.width();
    }
    return at;
  }

  int lookUpTexts(PlainValues values, int offset, int[] ids, int from, int to) {
    int at = offset;
    for (int index = from; index < to; index++) {
      int start = at + values.width();
      at = start + (int) values.numberAt(at);
      ids[index] = idOf(values.array(), start, at);
    }
    return at;
  }

  private int idOf(long bits) {
    int slot = firstSlot(bits);
    for (; slots[slot] != 0; slot = nextSlot(slot)) {
      if (keys[slots[slot] - 1] == bits) {
        return slots[slot] - 1;
      }
    }
    enter(bits, slot);
    entries.add(bits);
    return size() - 1;
  }

  private int idOf(byte[] text, int from, int to) {
    boolean isShort = to - from < Long.BYTES;
    long key =
        isShort
            ? Words.prefix(Words.at(text, from), to - from) << 3 | (to - from)
            : hash(text, from, to) | Long.MIN_VALUE;
    int slot = firstSlot(key);
    for (; slots[slot] != 0; slot = nextSlot(slot)) {
      int id = slots[slot] - 1;
      if (keys[id] == key && (isShort || isEntry(id, text, from, to))) {
        return id;
      }
    }
    enter(key, slot);
    entries.add(text, from, to);
    return size() - 1;
  }

  private boolean isEntry(int id, byte[] text, int from, int to) {
    int start = offsets[id] + entries.width();
    int end = start + (int) entries.numberAt(offsets[id]);
    return Arrays.equals(entries.array(), start, end, text, from, to);
  }

  private static long hash(byte[] text, int from, int to) {
    long hash = (long) to - from;
    for (int at = from; at < to - Long.BYTES; at += Long.BYTES) {
      hash = mix(hash + Words.at(text, at));
    }
    return mix(hash) + Words.at(text, to - Long.BYTES);
  }

  private static long mix(long bits) {
    return Words.hash(bits ^ SEED);
  }

  private int firstSlot(long key) {
    return (int) (mix(key) >>> Integer.SIZE) & (slots.length - 1);
  }

  private int nextSlot(int slot) {
    return (slot + 1) & (slots.length - 1);
  }

  /** Gives the next entry a free slot. */
  private void enter(long key, int slot) {
    keys[size()] = key;
    offsets[size()] = entries.length();
    slots[slot] = size() + 1;
    if (size() + 1 == keys.length) {
      grow();
    }
  }

  private void grow() {
    int count = keys.length;
    keys = Arrays.copyOf(keys, 2 * count);
    offsets = Arrays.copyOf(offsets, 2 * count);
    slots = new int[SLOTS_PER_ENTRY * keys.length];
    for (int id = 0; id < count; id++) {
      int slot = firstSlot(keys[id]);
      while (slots[slot] != 0) {
        slot = nextSlot(slot);
      }
      slots[slot] = id + 1;
    }
  }
}
