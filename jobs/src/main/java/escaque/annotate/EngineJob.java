package escaque.annotate;

import escaque.export.ExportCounts;
import escaque.export.ExportTask;
import escaque.pgn.Game;
import escaque.pgn.GameReader;
import escaque.pgn.ReadOptions;
import escaque.run.Partitioned;
import escaque.store.rows.Rows;
import escaque.text.Utf8Buffer;
import java.io.IOException;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.LongConsumer;
import java.util.stream.Collectors;

/** The steps that find the positions of some games, and have each searched once. */
final class EngineJob {
  /** Each task of games sends a request to each bucket, so their number is bounded. */
  static final int MOST_BUCKETS = 10_000;

  /** The positions of one bucket that one task's games reach. */
  record Request(int task, int bucket, List<SearchPosition> positions) implements Serializable {}

  /** The results of a request, by {@link SearchPosition#key}. */
  record Answer(int task, Map<String, SearchResult> results) implements Serializable {}

  /** How many positions have a saved result, and how many do not. */
  record Remaining(long done, long left) implements Serializable {}

  private EngineJob() {}

  /** Hands each game of a task to a visitor, with its row. */
  static ExportCounts forEachGame(ExportTask task, GameVisitor visitor) throws IOException {
    Utf8Buffer pgn = new Utf8Buffer();
    GameReader reader = new GameReader(ReadOptions.DEFAULT);
    ExportTask.Listener listener =
        (rows, start) -> {
          visitor.visit(reader.readFirst(pgn.toByteArray()), rows);
          pgn.clear();
        };
    return task.write(pgn, listener, games -> {});
  }

  interface GameVisitor {
    void visit(Game game, Rows rows) throws IOException;
  }

  private static Set<SearchPosition> positionsOf(ExportTask task) throws IOException {
    Set<SearchPosition> positions = new LinkedHashSet<>();
    forEachGame(
        task,
        (game, rows) ->
            SearchPosition.allOf(game).stream().filter(Objects::nonNull).forEach(positions::add));
    return positions;
  }

  /** A partition for each bucket. Every task sends a request, so that every task gets an answer. */
  static Partitioned<Request> requests(Partitioned<ExportTask> tasks, SavedResults saved) {
    return tasks
        .flatMap(
            task -> {
              Map<Integer, List<SearchPosition>> byBucket = new TreeMap<>();
              byBucket.put(0, new ArrayList<>());
              for (SearchPosition position : positionsOf(task)) {
                byBucket
                    .computeIfAbsent(saved.bucketOf(position.key()), bucket -> new ArrayList<>())
                    .add(position);
              }
              return byBucket.entrySet().stream()
                  .map(own -> new Request(task.number(), own.getKey(), own.getValue()))
                  .iterator();
            })
        .shuffle(saved.buckets(), Request::bucket);
  }

  static Remaining remaining(Partitioned<Request> requests, SavedResults saved) {
    return requests
        .mapPartitions(
            own -> {
              Set<String> keys = new HashSet<>();
              int bucket = 0;
              while (own.hasNext()) {
                Request request = own.next();
                bucket = request.bucket();
                request.positions().forEach(position -> keys.add(position.key()));
              }
              long done = saved.read(bucket).keySet().stream().filter(keys::contains).count();
              return List.of(new Remaining(done, keys.size() - done)).iterator();
            })
        .reduce((one, other) -> new Remaining(one.done + other.done, one.left + other.left));
  }

  static Partitioned<Answer> search(
      Partitioned<Request> requests,
      SavedResults saved,
      EngineSettings settings,
      LongConsumer meter) {
    return requests.mapPartitions(own -> search(own, saved, settings, meter).iterator());
  }

  private static List<Answer> search(
      Iterator<Request> bucket, SavedResults saved, EngineSettings settings, LongConsumer meter)
      throws IOException {
    List<Request> requests = new ArrayList<>();
    bucket.forEachRemaining(requests::add);
    if (requests.isEmpty()) {
      return List.of();
    }
    Map<String, SearchResult> known = saved.read(requests.get(0).bucket());
    List<SearchPosition> missing =
        requests.stream()
            .flatMap(request -> request.positions().stream())
            .filter(position -> !known.containsKey(position.key()))
            .distinct()
            .toList();
    if (!missing.isEmpty()) {
      try (UciEngine engine = new UciEngine(settings);
          SavedResults.Appender file = saved.appender(requests.get(0).bucket())) {
        for (SearchPosition position : missing) {
          SearchResult result = engine.search(position);
          known.put(position.key(), result);
          if (!result.isFailure()) {
            file.add(position.key(), result);
          }
          meter.accept(1);
        }
      }
    }
    return requests.stream().map(request -> answer(request, known)).toList();
  }

  private static Answer answer(Request request, Map<String, SearchResult> known) {
    return new Answer(
        request.task(),
        request.positions().stream()
            .map(SearchPosition::key)
            .collect(Collectors.toMap(key -> key, key -> Objects.requireNonNull(known.get(key)))));
  }
}
