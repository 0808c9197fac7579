package escaque.check;

import escaque.console.Console;
import escaque.console.Progress;
import escaque.input.Damage;
import escaque.input.Extent;
import escaque.input.Input;
import escaque.input.Inputs;
import escaque.input.LocalStorage;
import escaque.input.SkippedFiles;
import escaque.input.Split;
import escaque.input.Splits;
import escaque.input.Storage;
import escaque.problem.Status;
import escaque.text.Language;
import escaque.text.Phrase;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** Replays every game of local files on all cores, and prints the verdicts in input order. */
public final class Check {
  static final long SPLIT_BYTES = 8 << 20;

  private static final int ALL_WELL = 0;
  private static final int FOUND_FAULTS = 1;

  private final Console console;
  private final CheckSettings settings;
  private final Printer printer;
  private final CheckTotals totals = new CheckTotals();
  private final SkippedFiles skipped = new SkippedFiles();
  private boolean foundDamage;

  public Check(Console console, CheckSettings settings) throws IOException {
    this.console = console;
    this.settings = settings;
    this.printer =
        settings.format() == CheckSettings.Format.JSONL
            ? new JsonPrinter(console, settings)
            : new TextPrinter(console.out(), settings);
  }

  /** Returns the exit status: 1 if a game is illegal or corrupt or a file is damaged. */
  public int run(List<String> paths) throws IOException, InterruptedException {
    Storage storage = new LocalStorage();
    List<Input> inputs = Inputs.find(storage, paths, skipped);
    List<Split> splits = new ArrayList<>();
    for (Input input : inputs) {
      splits.addAll(Splits.plan(storage, input, settings.read(), SPLIT_BYTES));
    }
    try (SortedFiles files = new SortedFiles()) {
      files.open(settings, inputs);
      try (Progress progress = Progress.ofBytes(console, "Checking", storedBytes(inputs));
          Workers workers = new Workers(storage, splits, settings, progress)) {
        for (Input input : inputs) {
          printInput(input, workers, files, progress);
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
    for (Phrase note : skipped.notes()) {
      console.note(note.in(settings.language()));
    }
    skipped.throwIfAnyWasNeeded();
    long faulty = totals.count(Status.ILLEGAL) + totals.count(Status.CORRUPT);
    return faulty > 0 || foundDamage ? FOUND_FAULTS : ALL_WELL;
  }

  private void printInput(Input input, Workers workers, SortedFiles files, Progress progress)
      throws IOException, InterruptedException {
    Extent extent = Extent.EMPTY;
    VerdictBatch batch;
    do {
      batch = workers.take();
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
    Language language = settings.language();
    long mended = totals.repaired();
    if (settings.clean() != null) {
      Phrase repairs =
          settings.repairs()
              ? Phrase.of(" ({0} repaired)", " (reparadas: {0})", mended)
              : new Phrase("", "");
      console.note(written(totals.sound() + mended, settings.clean()) + repairs.in(language));
    }
    if (settings.rejects() != null) {
      console.note(written(totals.games() - totals.sound() - mended, settings.rejects()));
    }
  }

  private String written(long games, Object file) {
    String count = CheckTotals.counted(games, settings.language(), "game", "partida");
    return Phrase.of("wrote {0} to {1}", "{1}: {0}", count, file).in(settings.language());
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
