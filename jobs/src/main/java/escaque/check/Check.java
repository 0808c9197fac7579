package escaque.check;

import escaque.console.Console;
import escaque.console.Noun;
import escaque.console.OutputFile;
import escaque.console.Progress;
import escaque.input.Damage;
import escaque.input.Extent;
import escaque.input.Input;
import escaque.input.Inputs;
import escaque.input.LocalStorage;
import escaque.input.OpenSplit;
import escaque.input.SkippedFiles;
import escaque.input.SplitText;
import escaque.input.Storage;
import escaque.input.StreamSplitter;
import escaque.pgn.score.DateOrder;
import escaque.problem.Status;
import escaque.run.OrderedResults;
import escaque.run.SplitPlan;
import escaque.text.Phrase;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Iterator;
import java.util.List;
import java.util.function.Consumer;

/** Replays every game of local files on all cores, and prints the verdicts in input order. */
public final class Check {
  private static final long SPLIT_BYTES = 8 << 20;
  private static final int STREAM_SPLIT_BYTES = 1 << 20;

  /** Enough for all that a usual split gives with {@code --clean}, so that no task waits. */
  private static final int BATCHES_AHEAD = (int) (SPLIT_BYTES / VerdictBatch.FULL_WEIGHT) + 4;

  private static final int ALL_WELL = 0;
  private static final int FOUND_FAULTS = 1;

  private final Console console;
  private final CheckSettings settings;
  private final Printer printer;
  private final CheckTotals totals = new CheckTotals();
  private final SkippedFiles skipped = new SkippedFiles();
  private boolean foundDamage;

  public Check(Console console, CheckSettings settings) throws IOException {
    OutputStream out = settings.writesFiles() ? new ExpendableOutput(console.out()) : console.out();
    OutputStream verdicts = settings.printsGames() ? console.err() : out;
    this.console = new Console(out, console.err(), console.isTerminal(), settings.language());
    this.settings = settings;
    this.printer =
        settings.format() == CheckSettings.Format.JSONL
            ? new JsonPrinter(verdicts, console.err(), settings)
            : new TextPrinter(verdicts, settings);
  }

  /** Returns the exit status: 1 if a game is illegal or corrupt or a file is damaged. */
  public int run(List<String> paths) throws IOException, InterruptedException {
    Storage storage = new LocalStorage();
    List<Input> inputs = Inputs.find(storage, paths, skipped);
    SplitPlan plan = SplitPlan.of(storage, inputs, settings.read(), SPLIT_BYTES);
    try (GameFiles files = new GameFiles()) {
      files.open(settings, console, inputs);
      try (Progress progress =
              Progress.ofBytes(
                  console, new Phrase("Checking", "Comprobando"), storedBytes(inputs));
          OrderedResults<VerdictBatch> batches = start(storage, plan, progress)) {
        for (Input input : inputs) {
          printInput(input, batches, files, progress);
        }
      } finally {
        printer.flush();
      }
      if (totals.games() == 0 && !foundDamage) {
        throw skipped.noGamesIn(paths);
      }
      files.commit();
    }
    printer.totals(totals);
    printer.flush();
    reportFiles();
    if (totals.ambiguousDates() > 0) {
      console.note(DateOrder.advice(totals.ambiguousDates()));
    }
    for (Phrase note : skipped.notes()) {
      console.note(note);
    }
    skipped.throwIfAnyWasNeeded();
    long faulty = totals.count(Status.ILLEGAL) + totals.count(Status.CORRUPT);
    return faulty > 0 || foundDamage ? FOUND_FAULTS : ALL_WELL;
  }

  private OrderedResults<VerdictBatch> start(Storage storage, SplitPlan plan, Progress progress) {
    Iterator<SplitText> texts =
        plan.splits().stream()
            .map(one -> new SplitText(storage, one.split(), settings.read(), progress::advance))
            .iterator();
    // Several inputs that cannot be cut are better unpacked side by side.
    Iterator<? extends OpenSplit> splits =
        plan.isOneLongStream() ? new StreamSplitter(texts.next(), STREAM_SPLIT_BYTES) : texts;
    // Verdicts alone take little memory, so more tasks may run ahead of a slow split.
    int tasksAhead = settings.clean() == null && !settings.listsAll() ? 4 : 2;
    ThreadLocal<SplitChecker> checkers = ThreadLocal.withInitial(() -> new SplitChecker(settings));
    return new OrderedResults<>(
        splits,
        (OpenSplit split, Consumer<VerdictBatch> batches) -> checkers.get().check(split, batches),
        Runtime.getRuntime().availableProcessors(),
        new OrderedResults.Lookahead(tasksAhead, BATCHES_AHEAD));
  }

  private void printInput(
      Input input, Iterator<VerdictBatch> batches, GameFiles files, Progress progress)
      throws IOException {
    Extent extent = Extent.EMPTY;
    VerdictBatch batch;
    do {
      batch = batches.next();
      totals.add(batch.totals);
      files.write(batch);
      Extent before = extent;
      List<Verdict> verdicts = batch.verdicts;
      if (!verdicts.isEmpty()) {
        progress.printAbove(() -> print(input, before, verdicts));
      }
      extent = batch.extent == null ? extent : extent.plus(batch.extent);
    } while (!batch.endsInput);
    for (Damage damage : skipped.afterReading(input, extent)) {
      foundDamage = true;
      printer.damage(input.name(), damage);
    }
  }

  private void print(Input input, Extent before, List<Verdict> verdicts) throws IOException {
    for (Verdict verdict : verdicts) {
      printer.verdict(input.name(), before, verdict);
    }
    printer.flush();
  }

  private void reportFiles() {
    long mended = totals.repaired();
    if (settings.clean() != null) {
      Phrase wrote = written(totals.sound() + mended, settings.clean());
      console.note(
          settings.repairs()
              ? Phrase.of("{0} ({1} repaired)", "{0} (reparadas: {1})", wrote, mended)
              : wrote);
    }
    if (settings.rejects() != null) {
      console.note(written(totals.games() - totals.sound() - mended, settings.rejects()));
    }
  }

  private static Phrase written(long games, String name) {
    Object file =
        OutputFile.isStandardOutput(name) ? new Phrase("standard output", "salida estándar") : name;
    return Phrase.of("wrote {0} to {1}", "{1}: {0}", Noun.GAME.counted(games), file);
  }

  private static long storedBytes(List<Input> inputs) {
    long total = 0;
    for (Input input : inputs) {
      if (input.isStream()) {
        return Progress.UNKNOWN;
      }
      total += input.size();
    }
    return total;
  }
}
