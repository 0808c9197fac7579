package escaque.puzzles;

import escaque.analysis.solver.GameMates;
import escaque.analysis.solver.GameMates.Chance;
import escaque.analysis.solver.GameMates.Fate;
import escaque.analysis.solver.MateSolver;
import escaque.analysis.solver.Solution;
import escaque.pgn.SanLine;
import escaque.report.game.ExampleGame;
import escaque.report.game.KnownNames;
import escaque.report.game.ReportedRow;
import escaque.rules.Color;
import escaque.rules.Moves;
import escaque.rules.Position;
import escaque.select.SelectedRows;
import escaque.select.Selection;
import escaque.store.rows.Slice;
import escaque.store.rows.StartPositions;
import escaque.store.schema.Column;
import escaque.text.Utf8Buffer;
import java.io.IOException;
import java.io.Serializable;
import java.util.Arrays;
import java.util.List;
import java.util.function.LongConsumer;

/** One task's search of its games. */
final class PuzzleSearch {
  /** What some games gave. */
  record Findings(PuzzleShortlist shortlist, MissedMates missed) implements Serializable {
    Findings(PuzzleRequest request) {
      this(new PuzzleShortlist(request.count()), new MissedMates());
    }

    Findings merge(Findings other) {
      shortlist.addAll(other.shortlist);
      missed.addAll(other.missed);
      return this;
    }
  }

  private final PuzzleRequest request;
  private final SearchDepths depths;
  private final boolean isForPlayer;
  private final Findings findings;
  private final MateSolver solver = new MateSolver();
  private final GameMates mates = new GameMates(solver);
  private final MateNamer namer = new MateNamer();
  private final SanLine san = new SanLine();
  private final Utf8Buffer text = new Utf8Buffer();

  PuzzleSearch(PuzzleRequest request, SearchDepths depths, boolean isForPlayer) {
    this.request = request;
    this.depths = depths;
    this.isForPlayer = isForPlayer;
    findings = new Findings(request);
  }

  Findings over(Selection selection, KnownNames names, List<Slice> slices, LongConsumer progress)
      throws IOException {
    for (Slice slice : slices) {
      try (SelectedRows games = selection.open(slice)) {
        ReportedRow row = new ReportedRow(games.rows(), names);
        StartPositions starts = new StartPositions(games.rows());
        while (games.next()) {
          int depth = games.counts() ? depths.of(row.id(), request.longest()) : 0;
          if (depth > 0) {
            search(row, starts.current(), games.side(), depth);
            progress.accept(1);
          }
        }
      }
    }
    return findings;
  }

  /** The side is that of the player, if one is named. */
  private void search(ReportedRow row, Position start, int side, int depth) {
    int[] moves = replay(row, start);
    findings.missed().addGame(depth);
    int[] earlier = new int[MateSolver.MAX_MOVES + 1];
    ExampleGame game = null;
    for (Chance chance : mates.in(start, moves, moves.length, depth, request.longest())) {
      if (!request.lengths().contains(chance.moves())) {
        continue;
      }
      game = game == null ? row.example() : game;
      Position position = chance.position();
      int[] keys = solver.keys(position, chance.moves());
      if (!request.patterns().isEmpty() && !endsInPattern(game, chance, keys, moves)) {
        continue;
      }
      boolean isOwn = !isForPlayer || position.turn() == side;
      if (isOwn && chance.moves() <= depth) {
        Column rating = position.turn() == Color.WHITE ? Column.WHITE_ELO : Column.BLACK_ELO;
        findings.missed().add(chance, row.at(rating).integerOr(0));
      }
      if (keys.length == 1) {
        int drawbacks = drawbacks(chance, isOwn, earlier[chance.moves()]++);
        findings
            .shortlist()
            .add(
                new PuzzleCandidate(
                    game,
                    chance.ply(),
                    chance.moves(),
                    chance.fate(),
                    position.placementHash(),
                    drawbacks));
      }
    }
  }

  private int[] replay(ReportedRow row, Position start) {
    row.at(Column.MOVES).into(text);
    san.open(text.array(), 0, text.length());
    Position position = start.copy();
    int[] moves = new int[row.at(Column.PLIES).integer()];
    for (int ply = 0; ply < moves.length; ply++) {
      moves[ply] = san.next(position);
      position.play(moves[ply]);
    }
    return moves;
  }

  private boolean endsInPattern(ExampleGame game, Chance chance, int[] keys, int[] moves) {
    List<Integer> played = Arrays.stream(moves, chance.ply(), moves.length).boxed().toList();
    return Arrays.stream(keys)
        .mapToObj(key -> Solution.line(solver, chance.position(), key, played))
        .flatMap(line -> namer.patterns(game.line(), chance.ply(), line).stream())
        .anyMatch(pattern -> request.patterns().contains(pattern.id()));
  }

  /**
   * From the worst: the first move is the only legal one; the game has given a mate of this length
   * already; the mate was the named player's opponent's; the named player did not miss it.
   */
  private int drawbacks(Chance chance, boolean isOwn, int earlierInGame) {
    return (Moves.legal(chance.position()).length == 1 ? 8 : 0)
        + (earlierInGame > 0 ? 4 : 0)
        + (isOwn ? 0 : 2)
        + (isForPlayer && chance.fate() != Fate.MISSED ? 1 : 0);
  }
}
