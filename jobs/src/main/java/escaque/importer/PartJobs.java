package escaque.importer;

import escaque.console.Console;
import escaque.console.Progress;
import escaque.input.Input;
import escaque.input.OpenSplit;
import escaque.input.StreamSplitter;
import escaque.run.OrderedResults;
import escaque.run.Runner;
import escaque.run.SplitPlan;
import escaque.run.ThreadRunner;
import escaque.spark.Engine;
import escaque.store.table.StagingArea;
import escaque.text.Phrase;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** The jobs that turn inputs into parts. */
record PartJobs(InputReader reader, ImportSizes sizes, StagingArea staging, Console console) {
  /** Each split of a stream is in memory until its part is written, so none waits for a thread. */
  private static final OrderedResults.Lookahead STREAM_LOOKAHEAD =
      new OrderedResults.Lookahead(2, 1);

  /** The parts in order; the inputs become the sources from this id on. */
  List<Part> ofFiles(List<Input> inputs, int firstId) {
    long bytes = inputs.stream().mapToLong(Input::size).sum();
    Runner runner = Engine.runnerFor(bytes);
    SplitPlan plan =
        SplitPlan.of(
            reader.storage(),
            inputs,
            reader.settings().options(),
            sizes.splitBytes(bytes, runner.parallelism()));
    if (plan.isOneLongStream() && Engine.threadsHere() > 1) {
      return ofStream(inputs.get(0), firstId, new KnownTexts());
    }
    Runner.Shared<InputReader> shared = runner.share(reader);
    StagingArea target = staging;
    try (Progress progress =
        Progress.ofBytes(console, new Phrase("Importing", "Importando"), bytes)) {
      return runner.map(
          plan.tasks(),
          (splits, meter) -> PartWriter.write(splits, firstId, shared.get(), target, meter),
          progress);
    }
  }

  /**
   * Reads an input that cannot be cut on this process's threads, since one task would leave every
   * other core idle, and no other process can read a pipe. The first part has the digests of all.
   */
  List<Part> ofStream(Input input, int sourceId, KnownTexts known) {
    int threads = Engine.threadsHere();
    TextDigester digester = new TextDigester(known);
    List<Part> parts = new ArrayList<>();
    try (Progress progress =
            Progress.ofBytes(
                console,
                new Phrase("Importing", "Importando"),
                input.isStream() ? Progress.UNKNOWN : input.size());
        OrderedResults<Part> written =
            new ThreadRunner(threads)
                .inOrder(
                    new StreamSplitter(
                        reader.text(reader.whole(input), digester, progress::advance),
                        sizes.streamSplitBytes(input, threads)),
                    (OpenSplit split, Consumer<Part> out) ->
                        out.accept(
                            PartWriter.write(split, sourceId, input, reader.settings(), staging)),
                    STREAM_LOOKAHEAD)) {
      written.forEachRemaining(parts::add);
    }
    Part first = parts.get(0);
    parts.set(
        0,
        new Part(
            first.file(),
            first.rowGroups(),
            List.of(first.splits().get(0).with(digester.digests()))));
    return parts;
  }
}
