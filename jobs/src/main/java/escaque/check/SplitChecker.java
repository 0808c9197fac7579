package escaque.check;

import escaque.console.Progress;
import escaque.input.Split;
import escaque.input.SplitReader;
import escaque.input.Storage;
import escaque.pgn.Game;
import escaque.pgn.GameReader;
import escaque.pgn.PgnWriter;
import escaque.pgn.ReadOptions;
import escaque.problem.Status;
import escaque.repair.Repair;
import escaque.repair.Suggestion;
import escaque.repair.Suggestions;
import escaque.rules.Notation;
import java.util.concurrent.BlockingQueue;
import org.jspecify.annotations.Nullable;

/** What one thread does: reads splits and sorts their games into batches. */
final class SplitChecker {
  private final Storage storage;
  private final CheckSettings settings;
  private final Progress progress;
  private final GameReader reader;

  SplitChecker(Storage storage, CheckSettings settings, Progress progress) {
    this.storage = storage;
    this.settings = settings;
    this.progress = progress;
    this.reader = new GameReader(settings.read());
  }

  void check(Split split, BlockingQueue<Batch> out) throws InterruptedException {
    Batch batch = new Batch();
    try (SplitReader games =
        new SplitReader(storage, split, settings.read(), reader, progress::advance)) {
      while (games.next()) {
        Game game = reader.game();
        batch.totals.count(game);
        if (game.status() != Status.VALID || settings.listsAll() || settings.clean() != null) {
          sort(game, games.gameNumber(), batch);
          if (batch.isFull()) {
            out.put(batch);
            batch = new Batch();
          }
        }
      }
      batch.extent = games.extent();
      batch.endsInput = split.isLast();
    } catch (RuntimeException | Error e) {
      batch.failure = e;
    }
    out.put(batch);
  }

  private void sort(Game game, long number, Batch batch) {
    Suggestion repair = settings.repairs() ? repair(game, batch) : null;
    if (game.status() != Status.VALID || settings.listsAll()) {
      batch.add(Verdict.of(game, number, repair));
    }
    if (game.status().isSound()) {
      if (settings.clean() != null) {
        new PgnWriter(batch.clean, Notation.ENGLISH).write(game);
      }
    } else if (settings.rejects() != null && repair == null) {
      batch.reject(game.originalBytes());
    }
  }

  /** Writes the game with its one possible mend, if it has one and is sound after it. */
  private @Nullable Suggestion repair(Game game, Batch batch) {
    Suggestion only = Suggestions.onlyFit(game);
    if (only == null) {
      return null;
    }
    ReadOptions asBefore = new ReadOptions(game.notation(), settings.read().encoding());
    Game mended = new GameReader(asBefore).readFirst(Repair.apply(game, only));
    if (!mended.status().isSound()) {
      return null;
    }
    new PgnWriter(batch.clean, Notation.ENGLISH).write(mended);
    batch.totals.countRepair();
    return only;
  }
}
