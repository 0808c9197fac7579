package escaque.annotate;

import static java.nio.charset.StandardCharsets.UTF_8;

import escaque.output.StagedFiles;
import escaque.store.fs.Folder;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.Serializable;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.codec.digest.MurmurHash3;
import org.jspecify.annotations.Nullable;

/**
 * The results that a run has found so far, kept beside its output so that it can be resumed. The
 * positions are shared among buckets, and each bucket is a folder of files with a line a result.
 *
 * @param buckets how many there are; a resumed run keeps the first run's number
 */
record SavedResults(Folder folder, int buckets) implements Serializable {
  private static final String SETTINGS = "settings";

  /** An object store shows a file only once it is closed. */
  private static final long NANOS_PER_FILE = Duration.ofSeconds(30).toNanos();

  private static final Pattern LINE = Pattern.compile("([^\t]+)\t(-?\\d{1,7})\t([a-z1-8 ]+);");

  /** Adds to one bucket. */
  final class Appender implements Closeable {
    private final int bucket;
    private @Nullable OutputStream file;
    private long opened;

    Appender(int bucket) {
      this.bucket = bucket;
    }

    void add(String key, SearchResult result) throws IOException {
      if (file == null) {
        folder.makeFolder(String.valueOf(bucket));
        file = folder.create(bucket + "/" + StagedFiles.newName());
        opened = System.nanoTime();
      }
      // The semicolon shows that a kill has not cut the line short.
      file.write((key + '\t' + result.eval() + '\t' + result.line() + ";\n").getBytes(UTF_8));
      if (System.nanoTime() - opened > NANOS_PER_FILE) {
        close();
      }
    }

    @Override
    public void close() throws IOException {
      if (file != null) {
        file.close();
        file = null;
      }
    }
  }

  /** Opens the folder, and empties it unless its results are from the same engine and limit. */
  static SavedResults open(Folder folder, String engine, int buckets) throws IOException {
    List<String> earlier = folder.list("").contains(SETTINGS) ? lines(folder, SETTINGS) : List.of();
    if (earlier.size() == 2
        && earlier.get(1).equals(engine)
        && earlier.get(0).matches("[1-9]\\d{0,8}")) {
      return new SavedResults(folder, Integer.parseInt(earlier.get(0)));
    }
    folder.delete("");
    folder.makeFolder("");
    try (OutputStream out = folder.create(SETTINGS)) {
      out.write((buckets + "\n" + engine + "\n").getBytes(UTF_8));
    }
    return new SavedResults(folder, buckets);
  }

  int bucketOf(String key) {
    return Math.floorMod(MurmurHash3.hash32x86(key.getBytes(UTF_8)), buckets);
  }

  /** By {@link SearchPosition#key}. */
  Map<String, SearchResult> read(int bucket) throws IOException {
    Map<String, SearchResult> results = new HashMap<>();
    for (String file : folder.list(String.valueOf(bucket))) {
      for (String line : lines(folder, bucket + "/" + file)) {
        Matcher parts = LINE.matcher(line);
        if (parts.matches()) {
          results.put(
              parts.group(1),
              new SearchResult(Integer.parseInt(parts.group(2)), parts.group(3), ""));
        }
      }
    }
    return results;
  }

  Appender appender(int bucket) {
    return new Appender(bucket);
  }

  private static List<String> lines(Folder folder, String file) throws IOException {
    try (InputStream in = folder.open(file).newStream()) {
      return new String(in.readAllBytes(), UTF_8).lines().toList();
    }
  }
}
