package escaque.pgn.replay;

import escaque.rules.Mix;
import escaque.rules.Notation;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Finds the language of a score's piece letters by replaying it. A score is English unless it has a
 * letter that English lacks, so an illegal English move is never excused as a foreign one.
 */
final class NotationChoice {
  /** How one language fared. */
  private record Trial(Notation notation, boolean replays, int plies, int warnings, long moves) {
    boolean beats(Trial other) {
      return plies != other.plies ? plies > other.plies : warnings < other.warnings;
    }

    /** A reading that the score's own marks speak against is no rival to one that they bear out. */
    boolean rivals(Trial best) {
      return replays && warnings == best.warnings && moves != best.moves;
    }
  }

  /** The languages that differ on a set of letters: those that have them all, and the others. */
  private record Candidates(List<Notation> fitting, List<Notation> others) {}

  private static final int MAX_REMEMBERED = 1024;

  private final ReplayedGame game;
  private final Replay replay;
  private final @Nullable Notation named;
  private final Map<Integer, Candidates> candidatesByLetters = new HashMap<>();
  private @Nullable Notation rival;

  NotationChoice(ReplayedGame game, Replay replay, @Nullable Notation named) {
    this.game = game;
    this.replay = replay;
    this.named = named;
  }

  /** Replays the game in the language that suits it best, and returns that. */
  Notation replay() {
    rival = null;
    if (named != null && named != Notation.ENGLISH) {
      replayAfresh(named);
      return named;
    }
    if (named != null || !game.scan.movetext.hasForeignLetter()) {
      replay.run(Notation.ENGLISH);
      return Notation.ENGLISH;
    }
    Candidates candidates = candidates(game.scan.movetext.letters());
    List<Trial> trials = new ArrayList<>();
    if (!tryEach(candidates.fitting(), trials)) {
      tryEach(candidates.others(), trials);
    }
    Trial best = trials.get(0);
    for (Trial trial : trials) {
      best = trial.beats(best) ? trial : best;
    }
    for (Trial trial : trials) {
      if (rival == null && trial.rivals(best)) {
        rival = trial.notation();
      }
    }
    if (best.notation() != trials.get(trials.size() - 1).notation()) {
      replayAfresh(best.notation());
    }
    return best.notation();
  }

  /** Another language in which the main line replays, to a different game. */
  @Nullable Notation rival() {
    return rival;
  }

  private boolean tryEach(List<Notation> notations, List<Trial> trials) {
    boolean anyReplays = false;
    for (Notation notation : notations) {
      replayAfresh(notation);
      long moves = 0;
      for (int ply = 0; ply < game.plies(); ply++) {
        moves = Mix.GOLDEN * moves + game.move(ply);
      }
      boolean replays = replay.stop() == null;
      trials.add(new Trial(notation, replays, game.plies(), replay.warnings().size(), moves));
      anyReplays |= replays;
    }
    return anyReplays;
  }

  private void replayAfresh(Notation notation) {
    game.scan.movetext.redraft(0, notation);
    replay.run(notation);
  }

  private Candidates candidates(int letters) {
    if (candidatesByLetters.size() == MAX_REMEMBERED) {
      candidatesByLetters.clear();
    }
    return candidatesByLetters.computeIfAbsent(letters, NotationChoice::distinctCandidates);
  }

  private static Candidates distinctCandidates(int letters) {
    Candidates candidates = new Candidates(new ArrayList<>(), new ArrayList<>());
    Set<Long> meanings = new HashSet<>();
    for (Notation notation : Notation.values()) {
      if (notation.isPlausibleFor(letters) && meanings.add(notation.meaningOf(letters))) {
        (notation.knows(letters) ? candidates.fitting() : candidates.others()).add(notation);
      }
    }
    return candidates;
  }
}
