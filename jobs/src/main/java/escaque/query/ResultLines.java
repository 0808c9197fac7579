package escaque.query;

import java.util.Iterator;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.storage.StorageLevel;
import scala.Tuple2;

/** Brings any number of lines to the driver, in order and in bounded memory. */
final class ResultLines {
  private static final int PAGE_LENGTH = 1 << 20;
  private static final int PAGES_AT_ONCE = 16;

  private ResultLines() {}

  /** Computes all the lines, and then gives them in pages of whole lines with their line ends. */
  static Iterator<String> of(JavaRDD<String> lines) {
    JavaRDD<String> pages =
        lines.mapPartitions(ResultLines::gather).persist(StorageLevel.DISK_ONLY());
    long count = pages.count();
    if (count <= PAGES_AT_ONCE) {
      return pages.collect().iterator();
    }
    // The driver takes a partition at a time, and one of moves can run to gigabytes.
    return pages
        .zipWithIndex()
        .mapToPair(Tuple2::swap)
        .sortByKey(true, (int) (count / PAGES_AT_ONCE) + 1)
        .values()
        .toLocalIterator();
  }

  private static Iterator<String> gather(Iterator<String> lines) {
    return new Iterator<>() {
      @Override
      public boolean hasNext() {
        return lines.hasNext();
      }

      @Override
      public String next() {
        StringBuilder page = new StringBuilder();
        do {
          page.append(lines.next()).append('\n');
        } while (lines.hasNext() && page.length() < PAGE_LENGTH);
        return page.toString();
      }
    };
  }
}
