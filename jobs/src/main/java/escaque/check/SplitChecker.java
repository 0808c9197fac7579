package escaque.check;

import escaque.input.OpenSplit;
import escaque.input.SplitReader;
import escaque.pgn.Game;
import escaque.pgn.GameReader;
import escaque.problem.Status;
import escaque.repair.Repair;
import escaque.repair.Suggestion;
import escaque.repair.Suggestions;
import escaque.rules.Notation;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** What one thread does: reads splits and gathers their verdicts and games in batches. */
final class SplitChecker {
  private final CheckSettings settings;
  private final GameReader reader;

  /** A mended game is read in the language that it had, whatever letters the mend changes. */
  private final Map<Notation, GameReader> menders = new EnumMap<>(Notation.class);

  SplitChecker(CheckSettings settings) {
    this.settings = settings;
    this.reader = new GameReader(settings.read());
  }

  void check(OpenSplit split, Consumer<VerdictBatch> out) {
    VerdictBatch batch = new VerdictBatch();
    try (SplitReader games = new SplitReader(split, reader)) {
      while (games.next()) {
        Game game = reader.game();
        batch.totals.count(game);
        if (game.status() != Status.VALID || settings.listsAll() || settings.clean() != null) {
          addToBatch(game, games.gameNumber(), batch);
          if (batch.isFull()) {
            out.accept(batch);
            batch = new VerdictBatch();
          }
        }
      }
      batch.extent = games.extent();
      batch.endsInput = split.endsInput();
    }
    out.accept(batch);
  }

  private void addToBatch(Game game, long number, VerdictBatch batch) {
    boolean isRepaired = false;
    if (game.status() != Status.VALID || settings.listsAll()) {
      Suggestions.Fits search = Suggestions.search(game);
      Suggestion only = settings.repairs() ? search.onlyFit() : null;
      isRepaired = only != null && repair(game, only, batch);
      batch.add(Verdict.of(game, number, search, isRepaired ? only : null));
    }
    if (game.status().isSound()) {
      if (settings.clean() != null) {
        batch.keep(game);
      }
    } else if (settings.rejects() != null && !isRepaired) {
      batch.reject(game.originalBytes());
    }
  }

  /** Keeps the game with this mend, if it is sound after it. */
  private boolean repair(Game game, Suggestion mend, VerdictBatch batch) {
    GameReader asBefore =
        menders.computeIfAbsent(
            game.notation(), notation -> new GameReader(settings.read().withNotation(notation)));
    Game mended = asBefore.readFirst(Repair.apply(game, List.of(mend)));
    if (mended.status().isSound()) {
      batch.keep(mended);
      batch.totals.countRepair();
    }
    return mended.status().isSound();
  }
}
