package escaque.store;

import java.util.Arrays;
import org.apache.parquet.bytes.BytesInput;
import org.apache.parquet.column.Encoding;
import org.apache.parquet.column.page.DictionaryPage;
import org.jspecify.annotations.Nullable;

/**
 * Values as their ids in a dictionary, and plainly once they have proved not to repeat. Ids take
 * whole bytes: that is quicker to write than packed bits, and zstd then makes it smaller.
 */
final class DictionaryEncoder implements Encoder {
  private static final int ENTRIES_ON_TRIAL = 4096;
  private static final int IDS_IN_GROUP = 8;

  private final Dictionary dictionary;
  private final PlainEncoder plain;
  private int[] ids = new int[8 * IDS_IN_GROUP];
  private int count;
  private long countBefore;
  private boolean isPlain;

  DictionaryEncoder(int width) {
    dictionary = new Dictionary(width);
    plain = new PlainEncoder(width);
  }

  @Override
  public void add(long bits) {
    if (isPlain) {
      plain.add(bits);
    } else {
      addId(dictionary.idOf(bits));
    }
  }

  @Override
  public void add(byte[] bytes, int from, int to) {
    if (isPlain) {
      plain.add(bytes, from, to);
    } else {
      addId(dictionary.idOf(bytes, from, to));
    }
  }

  @Override
  public int pageSize() {
    return plain.pageSize() + count * idBytes();
  }

  @Override
  public boolean wantsNewPage() {
    return !isPlain
        && dictionary.size() > ENTRIES_ON_TRIAL
        && dictionary.size() > (countBefore + count) * 9 / 10;
  }

  @Override
  public Encoding encoding() {
    return count == 0 ? Encoding.PLAIN : Encoding.RLE_DICTIONARY;
  }

  /** The ids' width in bits, and then all of them as one bit-packed run. */
  @Override
  public BytesInput page() {
    if (count == 0) {
      return plain.page();
    }
    int width = idBytes();
    int groups = (count + IDS_IN_GROUP - 1) / IDS_IN_GROUP;
    byte[] run = new byte[groups * IDS_IN_GROUP * width];
    for (int place = 0; place < width; place++) {
      for (int index = 0; index < count; index++) {
        run[index * width + place] = (byte) (ids[index] >>> (Byte.SIZE * place));
      }
    }
    return BytesInput.concat(
        BytesInput.from(new byte[] {(byte) (Byte.SIZE * width)}),
        BytesInput.fromUnsignedVarInt(groups << 1 | 1),
        BytesInput.from(run));
  }

  @Override
  public void startPage() {
    isPlain |= wantsNewPage();
    countBefore += count;
    count = 0;
    plain.startPage();
  }

  @Override
  public int dictionarySize() {
    return dictionary.bytes();
  }

  @Override
  public @Nullable DictionaryPage dictionary() {
    return dictionary.size() == 0 ? null : dictionary.page();
  }

  private void addId(int id) {
    if (count == ids.length) {
      ids = Arrays.copyOf(ids, 2 * count);
    }
    ids[count++] = id;
  }

  private int idBytes() {
    return dictionary.size() <= 1 << 8 ? 1 : dictionary.size() <= 1 << 16 ? 2 : 4;
  }
}
