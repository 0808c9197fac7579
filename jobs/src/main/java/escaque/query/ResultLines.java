package escaque.query;

import java.io.Serializable;
import java.util.Iterator;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.storage.StorageLevel;
import scala.Tuple2;

/** Brings any number of lines to the driver, in order and in bounded memory. */
final class ResultLines implements AutoCloseable {
  private static final int PAGE_LENGTH = 1 << 20;
  private static final int PAGES_AT_ONCE = 16;

  private record Page(String text, int lines) implements Serializable {}

  private record Size(long pages, long lines) implements Serializable {
    Size plus(Size other) {
      return new Size(pages + other.pages, lines + other.lines);
    }
  }

  private final JavaRDD<Page> pages;
  private final Size size;

  /** Computes all the lines, and keeps them on the tasks' disks. */
  ResultLines(JavaRDD<String> lines) {
    pages = lines.mapPartitions(ResultLines::gather).persist(StorageLevel.DISK_ONLY());
    size = pages.map(page -> new Size(1, page.lines())).fold(new Size(0, 0), Size::plus);
  }

  long count() {
    return size.lines();
  }

  /** Whole lines with their line ends. */
  Iterator<String> pages() {
    JavaRDD<String> texts = pages.map(Page::text);
    if (size.pages() <= PAGES_AT_ONCE) {
      return texts.collect().iterator();
    }
    // The driver takes a partition at a time, and one of moves can run to gigabytes.
    return texts
        .zipWithIndex()
        .mapToPair(Tuple2::swap)
        .sortByKey(true, (int) (size.pages() / PAGES_AT_ONCE) + 1)
        .values()
        .toLocalIterator();
  }

  @Override
  public void close() {
    pages.unpersist(false);
  }

  private static Iterator<Page> gather(Iterator<String> lines) {
    return new Iterator<>() {
      @Override
      public boolean hasNext() {
        return lines.hasNext();
      }

      @Override
      public Page next() {
        StringBuilder page = new StringBuilder();
        int count = 0;
        do {
          page.append(lines.next()).append('\n');
          count++;
        } while (lines.hasNext() && page.length() < PAGE_LENGTH);
        return new Page(page.toString(), count);
      }
    };
  }
}
