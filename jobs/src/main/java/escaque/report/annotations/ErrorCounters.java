package escaque.report.annotations;

import escaque.analysis.Phase;
import escaque.analysis.annotation.Judgement;
import escaque.pgn.score.Glyphs;
import escaque.report.counter.CountGrid;
import escaque.report.counter.CounterMap;
import escaque.report.counter.Counters;
import escaque.report.counter.GameList;
import escaque.report.game.GameNotes;
import escaque.report.game.ReportedGame;
import escaque.report.game.Scale;
import java.io.Serializable;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The moves that evaluations can judge. Kind n of a breakdown is the nth {@link Judgement}, from 1.
 *
 * @param agreement moves by their kind and by the mark that a person gave them, in games with both
 * @param games those with an error in a phase, at the first; in a player's report, the player's own
 */
record ErrorCounters(
    MoveBreakdown byPhase,
    MoveBreakdown byTimeLeft,
    MoveBreakdown byRating,
    CountGrid agreement,
    CounterMap<PhaseError, GameList> games)
    implements Counters {

  static final List<Judgement> JUDGEMENTS = List.of(Judgement.values());

  record PhaseError(int phaseClass, int kind) implements Serializable {}

  ErrorCounters() {
    this(
        new MoveBreakdown(Scale.PHASE, JUDGEMENTS.size()),
        new MoveBreakdown(Scale.TIME_LEFT, JUDGEMENTS.size()),
        new MoveBreakdown(Scale.RATING, JUDGEMENTS.size()),
        new CountGrid(1 + JUDGEMENTS.size(), 1 + GlyphCounters.MARKS.size()),
        new CounterMap<>());
  }

  void add(ReportedGame game) {
    GameNotes notes = game.notes();
    int[] given = givenMarks(game);
    Phase phase = Phase.OPENING;
    Set<PhaseError> seen = new HashSet<>();
    for (int index = 0; index < game.plies(); index++) {
      phase = phase == Phase.ENDGAME ? phase : phase.at(game.positionAfter(index));
      if (notes.canJudge(index)) {
        Judgement judgement = notes.judgement(index);
        int kind = judgement == null ? 0 : 1 + JUDGEMENTS.indexOf(judgement);
        int mover = game.colorAt(index);
        int party = game.party(mover);
        count(byPhase.of(party), Scale.phaseClass(phase), kind);
        count(byTimeLeft.of(party), Scale.timeClass(notes.clock(index)), kind);
        count(byRating.of(party), Scale.band(game.rating(mover)), kind);
        if (kind > 0 && party == ReportedGame.OWN) {
          PhaseError error = new PhaseError(Scale.phaseClass(phase), kind);
          if (seen.add(error)) {
            games.of(error, GameList::new).add(game, index + 1);
          }
        }
        if (given != null && party == ReportedGame.OWN) {
          agreement.add(kind, given[index]);
        }
      }
    }
  }

  private static void count(CountGrid counts, int index, int kind) {
    counts.add(index, MoveBreakdown.MOVES);
    counts.add(index, kind, Integer.signum(kind));
  }

  /** The first mark that a person gave each half-move, or 0; null if no move has one. */
  private static int @Nullable [] givenMarks(ReportedGame game) {
    GameNotes notes = game.notes();
    int[] given = null;
    for (int glyph = notes.glyphs() - 1; glyph >= 0; glyph--) {
      if (Glyphs.isMoveMark(notes.nag(glyph))
          && notes.ply(glyph) > 0
          && !notes.isByMachine(glyph)) {
        given = given == null ? new int[game.plies()] : given;
        given[notes.ply(glyph) - 1] = notes.nag(glyph);
      }
    }
    return given;
  }
}
