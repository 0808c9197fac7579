package escaque.importer;

import escaque.console.Console;
import escaque.console.Progress;
import escaque.input.Extent;
import escaque.maintenance.SourceUpdate;
import escaque.spark.Engine;
import escaque.store.rows.GameFileWriter;
import escaque.store.rows.Slice;
import escaque.store.table.Change;
import escaque.store.table.Digest;
import escaque.store.table.Source;
import escaque.store.write.FileAssembly;
import escaque.text.Phrase;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** Turns the parts of some inputs into sources, for one commit. */
final class BatchImport {
  /** Filters leave parts with few rows, and those of less than this are joined. */
  private static final long SMALL_ROW_GROUP_BYTES = 1 << 20;

  private final ImportSettings settings;
  private final Change change;
  private final Console console;
  private final ImportSummary summary;
  private final int firstId;
  private final Map<Integer, Part.SplitContent> contents = new HashMap<>();

  BatchImport(ImportSettings settings, Change change, Console console, ImportSummary summary) {
    this.settings = settings;
    this.change = change;
    this.console = console;
    this.summary = summary;
    this.firstId = change.nextSourceId();
  }

  /** Fills the change, and says whether there is anything to commit. */
  boolean add(List<NewInput> inputs, List<Part> parts, long fileBytes) throws IOException {
    List<FileAssembly.Result> files =
        new FileAssembly(change.staging(), fileBytes).write("", transfers(inputs, parts), console);
    files.forEach(
        file -> file.omitted().forEach((id, omitted) -> contentOf(id).stored().subtract(omitted)));
    Map<Source, NewInput> added = new LinkedHashMap<>();
    for (int index = 0; index < inputs.size(); index++) {
      NewInput input = inputs.get(index);
      Part.SplitContent content = contentOf(firstId + index);
      summary.read(input, content);
      if (content.stored().total() > 0) {
        added.put(source(input, content), input);
      }
    }
    if (added.isEmpty()) {
      return false;
    }
    SourceUpdate update = new SourceUpdate(change, console);
    added.forEach((source, input) -> input.replaced().forEach(old -> update.replace(old, source)));
    update.add(List.copyOf(added.keySet()), FileAssembly.files(files));
    Map<Source, Source> corrected = findCorrections(added);
    corrected.forEach(update::supersede);
    update.finish();
    added.forEach((source, input) -> summary.added(source, input, corrected.keySet()));
    return true;
  }

  /** Each part's row groups, with the games and lines of the splits before it. */
  private List<FileAssembly.Transfer> transfers(List<NewInput> inputs, List<Part> parts) {
    Map<Integer, List<Source>> overlapped = new HashMap<>();
    for (int index = 0; index < inputs.size(); index++) {
      overlapped.put(firstId + index, inputs.get(index).overlapped());
    }
    SourceSlices stored = new SourceSlices(change.state());
    List<FileAssembly.Transfer> transfers = new ArrayList<>();
    for (Part part : parts) {
      // Only a part with a single split can start in the middle of a file.
      Part.SplitContent earlier = contents.get(part.splits().get(0).sourceId());
      Extent before = earlier == null ? Extent.EMPTY : earlier.extent();
      GameFileWriter.Shift shift = new GameFileWriter.Shift(before.games(), before.lines());
      for (Slice slice : Slice.of(change.staging().files(), part.file(), part.rowGroups())) {
        boolean isSmall = !settings.filter().takesAll() && slice.bytes() < SMALL_ROW_GROUP_BYTES;
        transfers.add(
            new FileAssembly.Transfer(
                slice, shift, AlreadyStoredGames.of(slice, shift, overlapped, stored), isSmall));
      }
      part.splits()
          .forEach(split -> contents.merge(split.sourceId(), split, Part.SplitContent::plus));
    }
    return transfers;
  }

  /** For each older source that a new one corrects, that one. */
  private Map<Source, Source> findCorrections(Map<Source, NewInput> added) {
    List<Correction.Pair> pairs = new ArrayList<>();
    added.forEach(
        (source, input) ->
            input.namesakes().forEach(old -> pairs.add(new Correction.Pair(old, source))));
    List<Correction> checks = Correction.plan(pairs, new SourceSlices(change.state()));
    long bytes = checks.stream().mapToLong(Correction::bytes).sum();
    Map<Source, Source> corrected = new HashMap<>();
    try (Progress progress =
        Progress.ofBytes(console, new Phrase("Comparing", "Comparando"), bytes)) {
      Engine.runnerFor(bytes)
          .mapPacked(checks, Correction::bytes, (check, meter) -> check.confirmed(), progress)
          .forEach(some -> some.forEach(pair -> corrected.put(pair.old(), pair.next())));
    }
    return corrected;
  }

  private Part.SplitContent contentOf(int sourceId) {
    return Objects.requireNonNull(contents.get(sourceId));
  }

  private Source source(NewInput input, Part.SplitContent content) {
    Digest whole = content.digests().whole();
    Set<Digest> earlier = new LinkedHashSet<>(input.digests().prefixes());
    input.replaced().stream()
        .filter(old -> input.digests().prefixes().contains(old.content().whole()))
        .forEach(old -> earlier.addAll(old.content().earlier()));
    earlier.remove(whole);
    return new Source(
        content.sourceId(),
        input.input().name(),
        content.stored().byId(),
        content.extent().damage(),
        Source.Naming.of(settings.book()),
        settings.options(),
        new Source.Content(input.digests().head(), whole, List.copyOf(earlier)),
        settings.filter().descriptions(),
        input.overlapped().stream().map(Source::id).toList());
  }
}
