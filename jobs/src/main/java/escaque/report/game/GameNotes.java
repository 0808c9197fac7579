package escaque.report.game;

import escaque.analysis.annotation.Annotations;
import escaque.analysis.annotation.EvalSource;
import escaque.analysis.annotation.Judgement;
import escaque.pgn.score.Glyphs;
import escaque.store.codec.Values;
import escaque.store.schema.Column;
import java.util.Arrays;
import java.util.Objects;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The glyphs, clocks and evaluations of the current row. */
public final class GameNotes {
  private static final double NO_CLOCK = -1;

  /** The address of a game that was played on Lichess, as opposed to a study or a broadcast. */
  private static final Pattern LICHESS_GAME =
      Pattern.compile("https?://([a-z]+\\.)?lichess\\.org/\\w{8,12}(/white|/black)?");

  private final ReportedGame game;
  private final Values glyphPlies;
  private final Values glyphNags;

  /** The ply and the number of each glyph, in turn. */
  private int[] glyphs = new int[64];

  private int glyphCount;
  private @Nullable EvalSource source;
  private int[] evals = new int[0];
  private double @Nullable [] clocks;
  private boolean isPlayedOnLichess;
  private boolean hasLichessAdvice;

  GameNotes(ReportedGame game) {
    this.game = game;
    glyphPlies = game.at(Column.GLYPHS, 0);
    glyphNags = game.at(Column.GLYPHS, 1);
  }

  void load() {
    clocks = null;
    loadGlyphs();
    String id = game.at(Column.EVAL_SOURCE).text();
    source = id == null ? null : EvalSource.byId(id);
    if (source != null) {
      loadEvals();
    }
    boolean mayBeByMachine = glyphCount > 0 && source == EvalSource.ANALYSIS;
    isPlayedOnLichess = mayBeByMachine && isPlayedOnLichess();
    hasLichessAdvice = mayBeByMachine && !isPlayedOnLichess && hasLichessAdvice();
  }

  public int glyphs() {
    return glyphCount;
  }

  /** From 1; 0 is before the first move. */
  public int ply(int glyph) {
    return glyphs[2 * glyph];
  }

  public int nag(int glyph) {
    return glyphs[2 * glyph + 1];
  }

  /**
   * Whether Lichess's computer analysis wrote a glyph. Nobody can annotate a game that is played
   * there. In a study people can, so there the glyph must also follow from the evaluations.
   */
  public boolean isByMachine(int glyph) {
    if (isPlayedOnLichess) {
      return Glyphs.isMoveMark(nag(glyph));
    }
    Judgement judgement = hasLichessAdvice && ply(glyph) > 0 ? judgement(ply(glyph) - 1) : null;
    return judgement != null && judgement.nag() == nag(glyph);
  }

  public int comments() {
    return game.at(Column.COMMENTS).integerOr(0);
  }

  public int variations() {
    return game.at(Column.VARIATIONS).integerOr(0);
  }

  public boolean hasEvals() {
    return source != null;
  }

  /** Whether the half-move with this index, from 0, has the evaluations that judge it. */
  public boolean canJudge(int index) {
    return source != null && Judgement.canJudge(evals, game.plies(), index, source);
  }

  /** Null for a sound move, or one that cannot be judged. */
  public @Nullable Judgement judgement(int index) {
    return source == null
        ? null
        : Judgement.of(evals, game.plies(), index, game.colorAt(index), source);
  }

  /** See {@link Judgement#chancesLost}. */
  public double chancesLost(int index) {
    return Judgement.chancesLost(evals, index, game.colorAt(index), Objects.requireNonNull(source));
  }

  /** The seconds left after a half-move; negative if they are not known. */
  public double clock(int index) {
    if (clocks == null) {
      clocks = readClocks();
    }
    return clocks[index];
  }

  /**
   * Some copies of the dumps have lost their Site tags, but only Lichess gives a rating's change.
   */
  private boolean isPlayedOnLichess() {
    String site = game.tag(Column.SITE);
    return site.isEmpty()
        ? !game.at(Column.WHITE_RATING_DIFF).isNull()
        : LICHESS_GAME.matcher(site).matches();
  }

  private boolean hasLichessAdvice() {
    String movetext = comments() == 0 ? null : game.at(Column.MOVETEXT).text();
    return (movetext != null && movetext.contains(" was best."))
        || game.tag(Column.ANNOTATOR).equals("lichess.org");
  }

  private void loadGlyphs() {
    glyphCount = 0;
    for (boolean more = glyphPlies.firstEntry(); more; glyphCount++) {
      if (2 * glyphCount == glyphs.length) {
        glyphs = Arrays.copyOf(glyphs, 2 * glyphs.length);
      }
      glyphs[2 * glyphCount] = glyphPlies.integer();
      glyphs[2 * glyphCount + 1] = glyphNags.integer();
      more = glyphPlies.nextEntry();
    }
  }

  private void loadEvals() {
    Values list = game.at(Column.EVALS);
    evals = new int[game.plies()];
    Arrays.fill(evals, Annotations.NONE);
    int index = 0;
    for (boolean more = list.firstEntry(); more; more = list.nextEntry()) {
      evals[index++] = list.integerOr(Annotations.NONE);
    }
  }

  private double[] readClocks() {
    Values list = game.at(Column.CLOCKS);
    double[] seconds = new double[game.plies()];
    Arrays.fill(seconds, NO_CLOCK);
    int index = 0;
    for (boolean more = list.firstEntry(); more; more = list.nextEntry()) {
      seconds[index++] = list.isNull() ? NO_CLOCK : list.decimal();
    }
    return seconds;
  }
}
