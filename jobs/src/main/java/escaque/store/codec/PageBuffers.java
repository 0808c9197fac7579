package escaque.store.codec;

/**
 * The arrays in which one leaf's pages are read. Each method gives one of at least some length,
 * whose contents are good until it is next asked for.
 */
final class PageBuffers {
  private byte[] packed = new byte[0];
  private byte[] dictionary = new byte[0];
  private byte[] body = new byte[0];
  private int[] places = new int[0];
  private int[] rowStarts = new int[0];

  byte[] packed(int length) {
    packed = fitting(packed, length);
    return packed;
  }

  byte[] dictionary(int length) {
    dictionary = fitting(dictionary, length);
    return dictionary;
  }

  byte[] body(int length) {
    body = fitting(body, length);
    return body;
  }

  int[] places(int length) {
    places = fitting(places, length);
    return places;
  }

  int[] rowStarts(int length) {
    rowStarts = fitting(rowStarts, length);
    return rowStarts;
  }

  private static byte[] fitting(byte[] array, int length) {
    return array.length >= length ? array : new byte[withSlack(length)];
  }

  private static int[] fitting(int[] array, int length) {
    return array.length >= length ? array : new int[withSlack(length)];
  }

  /** The next page may be a little larger. */
  private static int withSlack(int length) {
    return length + length / 8;
  }
}
