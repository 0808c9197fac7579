package escaque.source.pgn;

import com.fasterxml.jackson.databind.ObjectMapper;
import escaque.analysis.opening.OpeningBook;
import escaque.input.Input;
import escaque.input.Inputs;
import escaque.input.IoErrors;
import escaque.input.SkippedFiles;
import escaque.pgn.ReadOptions;
import escaque.pgn.score.DateOrder;
import escaque.rules.Notation;
import escaque.run.Planner;
import escaque.run.SplitPlan;
import escaque.spark.HadoopStorage;
import escaque.text.Phrase;
import escaque.text.UserError;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.NoSuchFileException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.Path;
import org.apache.spark.network.util.JavaUtils;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.util.CaseInsensitiveStringMap;
import org.slf4j.LoggerFactory;
import scala.jdk.javaapi.CollectionConverters;

/**
 * The inputs that a reader's options name, and how to read them.
 *
 * @param splitBytes about how much text one task reads
 */
record PgnFiles(PgnSettings settings, List<Input> inputs, long splitBytes) {
  private static final Pattern WILDCARD = Pattern.compile("[*?\\[{]");

  /** Finds the inputs, so that a wrong path or option fails at {@code load}. */
  static PgnFiles find(SparkSession session, CaseInsensitiveStringMap options) {
    Configuration hadoop =
        session
            .sessionState()
            .newHadoopConfWithOptions(
                scala.collection.immutable.Map.from(
                    CollectionConverters.asScala(options.asCaseSensitiveMap())));
    HadoopStorage storage = new HadoopStorage(hadoop);
    SkippedFiles skipped = new SkippedFiles();
    List<Input> inputs = Inputs.find(storage, paths(storage, options), skipped);
    // A query prints no summary of skipped files, so one that cannot be opened is an error now.
    skipped.throwIfAnyWasNeeded();
    skipped
        .notes()
        .forEach(note -> LoggerFactory.getLogger(PgnSource.class).warn("{}", note.english()));
    if (inputs.stream().anyMatch(Input::isStream)) {
      throw new UserError("the pgn format cannot read a pipe, since Spark may read a split twice");
    }
    String tables = options.get("openings");
    OpeningBook book = tables == null ? OpeningBook.standard() : OpeningBook.load(storage, tables);
    long bytes = inputs.stream().mapToLong(Input::size).sum();
    String size = options.get("splitSize");
    return new PgnFiles(
        new PgnSettings(storage, readOptions(options), book),
        inputs,
        size == null
            ? Planner.taskBytes(bytes, session.sparkContext().defaultParallelism())
            : JavaUtils.byteStringAsBytes(size));
  }

  SplitPlan plan() {
    return SplitPlan.of(settings.storage(), inputs, settings.options(), splitBytes);
  }

  private static ReadOptions readOptions(CaseInsensitiveStringMap options) {
    String notation = options.get("notation");
    String encoding = options.get("encoding");
    String order = options.get("dateOrder");
    return new ReadOptions(
        notation == null ? null : Notation.named(notation),
        encoding == null ? null : Charset.forName(encoding).name(),
        order == null ? null : dateOrder(order));
  }

  private static DateOrder dateOrder(String name) {
    return Arrays.stream(DateOrder.values())
        .filter(order -> order.name().equalsIgnoreCase(name))
        .findFirst()
        .orElseThrow(() -> new UserError("dateOrder is dmy or mdy, not '" + name + "'"));
  }

  private static List<String> paths(HadoopStorage storage, CaseInsensitiveStringMap options) {
    String named = options.getOrDefault("path", options.get("paths"));
    if (named == null) {
      throw new UserError("the pgn format needs a path, as in load(\"games.pgn\")");
    }
    try {
      // Spark passes several paths as JSON.
      String[] given =
          options.containsKey("path")
              ? new String[] {named}
              : new ObjectMapper().readValue(named, String[].class);
      List<String> paths = new ArrayList<>();
      for (String path : given) {
        paths.addAll(expand(storage, path));
      }
      return paths;
    } catch (IOException e) {
      throw new UserError(
          Phrase.of("cannot read {0}: {1}", "no se puede leer {0}: {1}", named, IoErrors.cause(e)),
          e);
    }
  }

  /** A path is a pattern only if nothing has that very name, as `Linares [1994].pgn` may. */
  private static List<String> expand(HadoopStorage storage, String path) throws IOException {
    if (!WILDCARD.matcher(path).find() || exists(storage, path)) {
      return List.of(path);
    }
    Path pattern = new Path(path);
    FileStatus[] matches = storage.fileSystem(pattern).globStatus(pattern);
    return matches == null || matches.length == 0
        ? List.of(path)
        : Arrays.stream(matches).map(match -> match.getPath().toString()).toList();
  }

  private static boolean exists(HadoopStorage storage, String path) throws IOException {
    try {
      return !storage.list(path).isEmpty();
    } catch (NoSuchFileException e) {
      return false;
    }
  }
}
