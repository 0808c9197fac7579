package escaque.report.annotations;

import escaque.pgn.score.Glyphs;
import escaque.report.counter.CountGrid;
import escaque.report.counter.CounterMap;
import escaque.report.counter.Counters;
import escaque.report.counter.GameList;
import escaque.report.figures.GameLinks;
import escaque.report.game.GameNotes;
import escaque.report.game.ReportedGame;
import escaque.report.game.Scale;
import escaque.rules.Move;
import escaque.rules.Role;
import java.util.BitSet;
import java.util.List;

/**
 * The glyphs on the main line. Breakdowns count the six move marks that people wrote, by their
 * numbers, among the moves of the games in which people wrote any glyph.
 *
 * @param byPeople by the glyph's number and the {@link ReportedGame#party} that moved
 * @param byMachine the same for the marks of Lichess's computer analysis
 * @param games by the glyph's number, each at the first that a person wrote for a move of the
 *     report's own party
 */
record GlyphCounters(
    CountGrid byPeople,
    CountGrid byMachine,
    CounterMap<Integer, GameList> games,
    MoveBreakdown byColor,
    MoveBreakdown byPiece,
    MoveBreakdown byMoveNumber,
    MoveBreakdown byRating,
    MoveBreakdown byTimeLeft)
    implements Counters {
  /** The move marks from best to worst. */
  static final List<Integer> MARKS = List.of(3, 1, 5, 6, 2, 4);

  GlyphCounters() {
    this(
        new CountGrid(Glyphs.MAX_NAG + 1, 2),
        new CountGrid(1 + MARKS.size(), 2),
        new CounterMap<>(),
        new MoveBreakdown(Scale.COLOR, MARKS.size()),
        new MoveBreakdown(Scale.PIECE, MARKS.size()),
        new MoveBreakdown(Scale.MOVE_NUMBER, MARKS.size()),
        new MoveBreakdown(Scale.RATING, MARKS.size()),
        new MoveBreakdown(Scale.TIME_LEFT, MARKS.size()));
  }

  /** Counts a game's glyphs, and says how many of them people wrote. */
  int add(ReportedGame game) {
    GameNotes notes = game.notes();
    int written = 0;
    BitSet seen = new BitSet();
    for (int glyph = 0; glyph < notes.glyphs(); glyph++) {
      int nag = notes.nag(glyph);
      int index = notes.ply(glyph) - 1;
      int party = game.party(game.colorAt(index));
      if (notes.isByMachine(glyph)) {
        byMachine.add(nag, party);
        continue;
      }
      written++;
      boolean isMark = Glyphs.isMoveMark(nag);
      if (isMark && index < 0) {
        continue;
      }
      byPeople.add(nag, party);
      if (isMark) {
        count(game, index, nag);
      }
      if (party == ReportedGame.OWN && !seen.get(nag)) {
        seen.set(nag);
        games.of(nag, GameList::new).add(game, index + 1);
      }
    }
    for (int index = 0; written > 0 && index < game.plies(); index++) {
      count(game, index, MoveBreakdown.MOVES);
    }
    return written;
  }

  GameLinks links(int nag) {
    return games.atOr(nag, GameList::new).links();
  }

  long moves(int party) {
    return byColor.of(party).columnSum(MoveBreakdown.MOVES);
  }

  long marks(int party) {
    return byColor.of(party).sum() - moves(party);
  }

  private void count(ReportedGame game, int index, int column) {
    int mover = game.colorAt(index);
    int party = game.party(mover);
    int role = Move.role(game.played().moves(index + 1)[index]);
    byColor.of(party).add(mover, column);
    byPiece.of(party).add(role == Role.NONE ? Scale.PIECE.size() : role - Role.PAWN, column);
    byMoveNumber.of(party).add(Scale.moveClass(game.moveNumberAt(index)), column);
    byRating.of(party).add(Scale.band(game.rating(mover)), column);
    byTimeLeft.of(party).add(Scale.timeClass(game.notes().clock(index)), column);
  }
}
