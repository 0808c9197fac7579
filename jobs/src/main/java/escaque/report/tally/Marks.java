package escaque.report.tally;

import escaque.analysis.annotation.EvalSource;
import escaque.analysis.annotation.Judgement;
import escaque.pgn.score.Glyphs;
import escaque.report.figures.Report;
import escaque.rules.Move;
import escaque.rules.Role;
import java.util.List;

/** The counters of the annotations section; {@link MarkTables} turns them into tables. */
final class Marks implements Tally {
  /** Column 0 of a breakdown counts moves, and columns 1 to 6 the glyphs with those numbers. */
  static final int MOVES = 0;

  static final int MARKS = 7;

  /** Number 0 is no judgement, and number n the nth of these. */
  static final List<Judgement> JUDGEMENTS = List.of(Judgement.values());

  static final List<Scale> SCALES =
      List.of(Scale.COLOR, Scale.PIECE, Scale.MOVE_NUMBER, Scale.RATING, Scale.TIME_LEFT);

  static final int GLYPHS = 0;
  static final int COMMENTS = 1;
  static final int VARIATIONS = 2;
  private static final long serialVersionUID = 1L;

  /** One for each scale, over the games that have glyphs. */
  final Counts[] breakdowns = SCALES.stream().map(s -> s.counts(MARKS)).toArray(Counts[]::new);

  final Counts glyphs = new Counts(1, Glyphs.MAX_NAG + 1);

  /** For glyphs, comments and variations: the games that have any, and how many there are. */
  final Counts kinds = new Counts(3, 2);

  /** Moves by their judgement and their given mark, in games that have both kinds. */
  final Counts agreement = new Counts(JUDGEMENTS.size() + 1, MARKS);

  final Counts judgedByRating = Scale.RATING.counts(JUDGEMENTS.size() + 1);
  long annotated;
  long evaluated;

  @Override
  public void add(ScannedGame game) {
    ScannedNotes notes = game.notes();
    boolean isAnnotated = notes.glyphs() + notes.comments() + notes.variations() > 0;
    if (isAnnotated) {
      annotated++;
      addKind(GLYPHS, notes.glyphs());
      addKind(COMMENTS, notes.comments());
      addKind(VARIATIONS, notes.variations());
    }
    if (notes.glyphs() > 0) {
      addMoves(game, notes);
    }
    EvalSource source = notes.evalSource();
    if (source != null) {
      evaluated++;
      addJudgements(game, notes, source);
    }
  }

  private void addKind(int kind, int count) {
    kinds.add(kind, 0, Math.min(1, count));
    kinds.add(kind, 1, count);
  }

  private void addMoves(ScannedGame game, ScannedNotes notes) {
    double[] clocks = notes.clocks();
    for (int index = 0; index < game.plies(); index++) {
      count(game, index, clocks[index], MOVES);
    }
    for (int glyph = 0; glyph < notes.glyphs(); glyph++) {
      int nag = notes.nag(glyph);
      int index = notes.ply(glyph) - 1;
      if (!Glyphs.isMoveMark(nag)) {
        glyphs.add(0, nag);
      } else if (index >= 0) {
        glyphs.add(0, nag);
        count(game, index, clocks[index], nag);
      }
    }
  }

  private void count(ScannedGame game, int index, double clock, int column) {
    int mover = game.colorAt(index);
    int role = Move.role(game.replay().moves(index + 1)[index]);
    breakdowns[0].add(mover, column);
    breakdowns[1].add(role == Role.NONE ? Scale.PIECE.size() : role - Role.PAWN, column);
    breakdowns[2].add(Scale.moveClass(game.moveNumberAt(index)), column);
    breakdowns[3].add(Scale.band(game.rating(mover)), column);
    breakdowns[4].add(Scale.timeClass(clock), column);
  }

  private void addJudgements(ScannedGame game, ScannedNotes notes, EvalSource source) {
    int plies = game.plies();
    int[] evals = notes.evals();
    int[] given = new int[plies];
    boolean hasMarks = false;
    for (int glyph = notes.glyphs() - 1; glyph >= 0; glyph--) {
      if (Glyphs.isMoveMark(notes.nag(glyph)) && notes.ply(glyph) > 0) {
        given[notes.ply(glyph) - 1] = notes.nag(glyph);
        hasMarks = true;
      }
    }
    for (int index = 0; index < plies; index++) {
      if (Judgement.canJudge(evals, plies, index, source)) {
        int mover = game.colorAt(index);
        Judgement judgement = Judgement.of(evals, plies, index, mover, source);
        int derived = judgement == null ? 0 : JUDGEMENTS.indexOf(judgement) + 1;
        judgedByRating.add(Scale.band(game.rating(mover)), derived);
        agreement.add(derived, given[index], hasMarks ? 1 : 0);
      }
    }
  }

  @Override
  public void merge(Tally tally) {
    Marks other = (Marks) tally;
    for (int index = 0; index < breakdowns.length; index++) {
      breakdowns[index].merge(other.breakdowns[index]);
    }
    glyphs.merge(other.glyphs);
    kinds.merge(other.kinds);
    agreement.merge(other.agreement);
    judgedByRating.merge(other.judgedByRating);
    annotated += other.annotated;
    evaluated += other.evaluated;
  }

  @Override
  public Report.Chapter chapter(Background background) {
    return new MarkTables(this).chapter(background.totals().counted());
  }
}
