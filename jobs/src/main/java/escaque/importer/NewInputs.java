package escaque.importer;

import escaque.console.Console;
import escaque.console.Progress;
import escaque.input.Input;
import escaque.maintenance.Verification;
import escaque.run.Runner;
import escaque.spark.Engine;
import escaque.store.table.Database;
import escaque.store.table.Digest;
import escaque.store.table.Source;
import escaque.text.Phrase;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.ToLongFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Finds which inputs are new to a database, by their text. Texts can be equal, or one the start of
 * the other, only if they have the same head, so a new file is rarely read beyond that.
 */
final class NewInputs {
  /** About what is read of a file to find its head. */
  private static final long HEAD_BYTES = 16 << 10;

  private final InputReader reader;
  private final ImportSettings settings;
  private final Database database;
  private final StoredTexts stored;
  private final Console console;
  private final ImportSummary summary;
  private final Map<Input, TextDigests> digests = new HashMap<>();
  private final BitSet harmed;

  /** The sources that an earlier input replaces. Two files may go on from one in different ways. */
  private final BitSet claimed = new BitSet();

  NewInputs(InputReader reader, Database database, Console console, ImportSummary summary) {
    this.reader = reader;
    this.settings = reader.settings();
    this.database = database;
    this.stored = new StoredTexts(database);
    this.console = console;
    this.summary = summary;
    this.harmed = Source.ids(database.harmedSources());
  }

  KnownTexts knownTexts() {
    return stored.known();
  }

  /** The files that add something, in order. The summary is told of the others. */
  List<NewInput> among(List<Input> files) {
    digest(files);
    findDamagedHolders(digests.values());
    Map<Digest, Input> taken = new HashMap<>();
    for (Input file : files) {
      TextDigests text = digestsOf(file);
      text.prefixes().stream()
          .filter(prefix -> !prefix.equals(text.whole()))
          .forEach(prefix -> taken.put(prefix, file));
    }
    List<Input> unknown = new ArrayList<>();
    for (Input file : files) {
      TextDigests text = digestsOf(file);
      Input sibling = taken.get(text.whole());
      if (isStored(file, text)) {
        continue;
      } else if (sibling != null) {
        summary.repeats(file, text.damage(), sibling);
        continue;
      }
      unknown.add(file);
      if (text.prefixes().contains(text.whole())) {
        taken.put(text.whole(), file);
      }
    }
    List<NewInput> related =
        withoutStartsOfSources(unknown).stream()
            .map(file -> relate(file, digestsOf(file)))
            .toList();
    return related.stream().map(input -> input.without(claimed)).toList();
  }

  /** The same for a pipe, once it has been read; null if it adds nothing. */
  @Nullable NewInput ofStream(Input stream, TextDigests text) {
    findDamagedHolders(List.of(text));
    return isStored(stream, text) ? null : relate(stream, text);
  }

  private boolean isStored(Input input, TextDigests text) {
    Source holder = stored.holding(text).stream().filter(this::covers).findFirst().orElse(null);
    if (holder != null) {
      summary.alreadyStored(input, text.damage(), holder);
    }
    return holder != null;
  }

  private boolean covers(Source source) {
    return !settings.replaces()
        && settings.isCoveredBy(source)
        && isUsable(source.id())
        && source.completes().stream().allMatch(this::isUsable);
  }

  private boolean isUsable(int sourceId) {
    return stored.isShown(sourceId) && !harmed.get(sourceId);
  }

  private NewInput relate(Input input, TextDigests text) {
    List<Source> replaced = new ArrayList<>();
    List<Source> overlapped = new ArrayList<>();
    for (Source source : stored.atStartOf(text)) {
      // A source may go only if all that it has is in the input, or if the user says so.
      boolean isOutgrown =
          settings.filter().takesAll()
              || (harmed.get(source.id())
                  && source.filters().equals(settings.filter().descriptions()))
              || (settings.replaces() && source.content().whole().equals(text.whole()));
      (isOutgrown ? replaced : overlapped).add(source);
    }
    List<Source> namesakes = new ArrayList<>();
    for (Source source : stored.namedLike(input)) {
      if (settings.replaces() && !replaced.contains(source)) {
        replaced.add(source);
      } else if (!replaced.contains(source)
          && !overlapped.contains(source)
          && stored.isShown(source.id())) {
        namesakes.add(source);
      }
    }
    overlapped.removeIf(source -> replaced.contains(source) || harmed.get(source.id()));
    replaced.removeIf(source -> claimed.get(source.id()));
    claimed.or(Source.ids(replaced));
    return new NewInput(input, text, replaced, overlapped, namesakes);
  }

  /**
   * Reads no more than is needed to tell texts apart: first the head of each file, then the whole
   * of the files that share a head, and last those that a known text may start.
   */
  private void digest(List<Input> files) {
    InputReader own = reader;
    digest(
        files,
        file -> HEAD_BYTES,
        (file, meter) -> TextDigester.compare(own.text(file, bytes -> {}), new KnownTexts()));
    Map<Digest, Long> heads =
        files.stream()
            .collect(Collectors.groupingBy(file -> digestsOf(file).head(), Collectors.counting()));
    List<Input> alike =
        files.stream()
            .filter(
                file ->
                    digestsOf(file).hasHead() && heads.getOrDefault(digestsOf(file).head(), 0L) > 1)
            .toList();
    digest(alike, Input::size, (file, meter) -> TextDigester.ofAll(own.text(file, meter)));
    KnownTexts known = stored.known();
    Stream.concat(
            alike.stream(),
            files.stream().filter(file -> files.size() > 1 && !digestsOf(file).hasHead()))
        .map(this::digestsOf)
        .forEach(text -> known.add(text.head(), text.whole()));
    List<Input> doubtful =
        files.stream().filter(file -> known.mayStart(digestsOf(file).head())).toList();
    // A file that only a very short text may start is read no further than its head.
    ToLongFunction<Input> bytes =
        file ->
            known.lengthAfter(digestsOf(file).head(), 0) == Long.MAX_VALUE
                ? HEAD_BYTES
                : file.size();
    Runner runner = Engine.runnerFor(doubtful.stream().mapToLong(bytes).sum());
    Runner.Shared<KnownTexts> shared = runner.share(known);
    digest(
        doubtful,
        bytes,
        (file, meter) -> TextDigester.compare(own.text(file, meter), shared.get()));
  }

  private void digest(
      List<Input> files, ToLongFunction<Input> bytes, Runner.Task<Input, TextDigests> task) {
    List<TextDigests> results = run(files, bytes, task);
    for (int index = 0; index < files.size(); index++) {
      digests.put(files.get(index), results.get(index));
    }
  }

  /** A user may import a stored file again to repair it, so the pages of its source are checked. */
  private void findDamagedHolders(Collection<TextDigests> texts) {
    BitSet holders =
        Source.ids(texts.stream().flatMap(text -> stored.holding(text).stream()).toList());
    harmed.or(
        Source.ids(
            database.sourcesIn(Verification.damagedAmong(database.slicesOf(holders), console))));
  }

  private List<Input> withoutStartsOfSources(List<Input> files) {
    Map<Source, List<Input>> candidates = new LinkedHashMap<>();
    for (Input file : files) {
      for (Source longer : stored.thatMayStartWith(digestsOf(file))) {
        if (covers(longer) && longer.filters().isEmpty()) {
          candidates.computeIfAbsent(longer, unused -> new ArrayList<>()).add(file);
        }
      }
    }
    SourceSlices slices = new SourceSlices(database);
    List<StartOfSource> checks = new ArrayList<>();
    candidates.forEach(
        (longer, some) -> checks.add(new StartOfSource(some, longer, slices.of(longer))));
    InputReader own = reader;
    List<List<Input>> answers =
        run(checks, StartOfSource::bytes, (check, meter) -> check.stored(own, meter));
    Set<Input> held = new HashSet<>();
    for (int index = 0; index < checks.size(); index++) {
      for (Input file : answers.get(index)) {
        if (held.add(file)) {
          summary.alreadyStored(file, digestsOf(file).damage(), checks.get(index).source());
        }
      }
    }
    return files.stream().filter(file -> !held.contains(file)).toList();
  }

  private <T, R> List<R> run(List<T> items, ToLongFunction<T> bytes, Runner.Task<T, R> task) {
    long total = items.stream().mapToLong(bytes).sum();
    try (Progress progress =
        Progress.ofBytes(console, new Phrase("Comparing", "Comparando"), total)) {
      return Engine.runnerFor(total).mapPacked(items, bytes, task, progress);
    }
  }

  private TextDigests digestsOf(Input file) {
    return digests.getOrDefault(file, TextDigests.EMPTY);
  }
}
