package escaque.store;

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
  private static final long MULTIPLIER = ThreadLocalRandom.current().nextLong() | 1;

  private final PlainEncoder entries;

  /** By id: a number's bits, or a text's length and hash. */
  private long[] keys = new long[FIRST_CAPACITY];

  private int[] offsets = new int[FIRST_CAPACITY];

  /** Each is an id plus one, or 0 if it is free. */
  private int[] slots = new int[SLOTS_PER_ENTRY * FIRST_CAPACITY];

  private int size;

  Dictionary(int width) {
    entries = new PlainEncoder(width);
  }

  int size() {
    return size;
  }

  int bytes() {
    return entries.pageSize();
  }

  int idOf(long bits) {
    int slot = firstSlot(bits);
    for (; slots[slot] != 0; slot = nextSlot(slot)) {
      if (keys[slots[slot] - 1] == bits) {
        return slots[slot] - 1;
      }
    }
    int id = enter(bits, slot);
    entries.add(bits);
    return id;
  }

  int idOf(byte[] text, int from, int to) {
    long key = key(text, from, to);
    int slot = firstSlot(key);
    for (; slots[slot] != 0; slot = nextSlot(slot)) {
      int id = slots[slot] - 1;
      if (keys[id] == key
          && (to - from < Long.BYTES || entries.holds(offsets[id], text, from, to))) {
        return id;
      }
    }
    int id = enter(key, slot);
    entries.add(text, from, to);
    return id;
  }

  DictionaryPage page() {
    return new DictionaryPage(entries.page(), size, Encoding.PLAIN);
  }

  /** A text of under eight bytes is its own key; any other is its length and a hash. */
  private static long key(byte[] text, int from, int to) {
    long key = 0;
    if (to - from < Long.BYTES) {
      for (int at = from; at < to; at++) {
        key = key << 8 | (text[at] & 0xff);
      }
      return key << 3 | (to - from);
    }
    for (int at = from; at < to - Long.BYTES; at += Long.BYTES) {
      key = mix(key + Words.at(text, at));
    }
    key = mix(key + Words.at(text, to - Long.BYTES));
    return Long.MIN_VALUE | (long) (to - from) << 32 | (key & 0xffffffffL);
  }

  private static long mix(long bits) {
    return Long.rotateLeft((bits ^ bits >>> 32) * MULTIPLIER, 32);
  }

  private int firstSlot(long key) {
    return (int) mix(key) & (slots.length - 1);
  }

  private int nextSlot(int slot) {
    return (slot + 1) & (slots.length - 1);
  }

  private int enter(long key, int slot) {
    keys[size] = key;
    offsets[size] = entries.pageSize();
    slots[slot] = ++size;
    if (size == keys.length) {
      grow();
    }
    return size - 1;
  }

  private void grow() {
    keys = Arrays.copyOf(keys, 2 * size);
    offsets = Arrays.copyOf(offsets, 2 * size);
    slots = new int[SLOTS_PER_ENTRY * keys.length];
    for (int id = 0; id < size; id++) {
      int slot = firstSlot(keys[id]);
      while (slots[slot] != 0) {
        slot = nextSlot(slot);
      }
      slots[slot] = id + 1;
    }
  }
}
