package escaque.source.database;

import static escaque.analysis.annotation.Annotations.NONE;

import escaque.analysis.TimeControl;
import escaque.analysis.annotation.Eval;
import escaque.analysis.annotation.EvalSource;
import escaque.analysis.annotation.Judgement;
import escaque.analysis.annotation.TimeSpent;
import escaque.sql.PlyGlyphs;
import escaque.store.codec.Values;
import escaque.store.codec.Vocabulary;
import escaque.store.rows.Rows;
import escaque.store.schema.Column;
import java.util.Arrays;
import java.util.Optional;
import java.util.function.ToIntFunction;
import org.apache.spark.sql.catalyst.InternalRow;
import org.apache.spark.sql.catalyst.util.ArrayData;
import org.apache.spark.unsafe.types.UTF8String;
import org.jspecify.annotations.Nullable;

/** A game's glyphs, clocks and evaluations by half-move, from 0. Each list is read on first use. */
final class MoveNotes {
  private static final double MILLIS_IN_SECOND = 1000;

  private final CurrentGame game;
  private final Rows rows;
  private final Vocabulary<Optional<TimeControl>> controls;
  private final Vocabulary<Optional<EvalSource>> sources;
  private final IntsByPly clocks;
  private final IntsByPly moveTimes;
  private final IntsByPly evals;
  private @Nullable ArrayData glyphs;

  /** A stored list as ints, with {@link Annotations#NONE} for null. */
  private final class IntsByPly {
    private final Values list;
    private final ToIntFunction<Values> entry;
    private int[] numbers = new int[0];
    private boolean isRead;

    IntsByPly(Column column, ToIntFunction<Values> entry) {
      this.list = rows.values(column);
      this.entry = entry;
    }

    int[] all() {
      if (!isRead) {
        int plies = game.plies();
        numbers = plies > numbers.length ? new int[2 * plies] : numbers;
        int index = 0;
        for (boolean more = list.firstEntry(); more; more = list.nextEntry()) {
          numbers[index++] = list.isNull() ? NONE : entry.applyAsInt(list);
        }
        Arrays.fill(numbers, index, plies, NONE);
        isRead = true;
      }
      return numbers;
    }
  }

  MoveNotes(CurrentGame game, Rows rows) {
    this.game = game;
    this.rows = rows;
    controls =
        new Vocabulary<>(
            rows.values(Column.TIME_CONTROL), tag -> Optional.ofNullable(TimeControl.parse(tag)));
    sources =
        new Vocabulary<>(
            rows.values(Column.EVAL_SOURCE), id -> Optional.ofNullable(EvalSource.byId(id)));
    clocks = new IntsByPly(Column.CLOCKS, MoveNotes::millis);
    moveTimes = new IntsByPly(Column.MOVE_TIMES, MoveNotes::millis);
    evals = new IntsByPly(Column.EVALS, Values::integer);
  }

  /** Forgets the game before. */
  void reset() {
    clocks.isRead = false;
    moveTimes.isRead = false;
    evals.isRead = false;
    glyphs = null;
  }

  @Nullable UTF8String glyph(int index) {
    return glyphsOf(index).getUTF8String(0);
  }

  ArrayData nags(int index) {
    return glyphsOf(index).getArray(1);
  }

  @Nullable Double clock(int index) {
    return seconds(clocks.all()[index]);
  }

  @Nullable Double timeSpent(int index) {
    int stated = moveTimes.all()[index];
    return seconds(
        stated != NONE ? stated : TimeSpent.of(clocks.all(), index, controls.read().orElse(null)));
  }

  @Nullable Integer centipawns(int index) {
    int eval = index < 0 ? NONE : evals.all()[index];
    return eval == NONE || Eval.isMate(eval) ? null : eval;
  }

  @Nullable Integer mateIn(int index) {
    int eval = evals.all()[index];
    return eval == NONE || !Eval.isMate(eval)
        ? null
        : Integer.signum(eval) * Eval.movesToMate(eval);
  }

  /** The mover's, from 0 to 1. */
  @Nullable Double winChance(int index) {
    int eval = evals.all()[index];
    return eval == NONE ? null : (1 + Eval.winningChances(Eval.seenBy(mover(index), eval))) / 2;
  }

  @Nullable Integer centipawnsLost(int index) {
    EvalSource source = sourceIfJudged(index);
    return source == null
        ? null
        : Judgement.centipawnsLost(evals.all(), index, mover(index), source);
  }

  @Nullable UTF8String judgement(int index) {
    EvalSource source = sourceIfJudged(index);
    Judgement mark =
        source == null
            ? null
            : Judgement.of(evals.all(), game.plies(), index, mover(index), source);
    return mark == null ? null : UTF8String.fromString(mark.id());
  }

  private @Nullable EvalSource sourceIfJudged(int index) {
    EvalSource source = sources.read().orElse(null);
    return source != null && Judgement.canJudge(evals.all(), game.plies(), index, source)
        ? source
        : null;
  }

  private int mover(int index) {
    return game.halfMoves().color(index);
  }

  private InternalRow glyphsOf(int index) {
    if (glyphs == null) {
      glyphs = PlyGlyphs.of(game.list(Column.GLYPHS), game.plies());
    }
    return glyphs.getStruct(index, 2);
  }

  private static int millis(Values seconds) {
    return (int) Math.round(MILLIS_IN_SECOND * seconds.decimal());
  }

  private static @Nullable Double seconds(int millis) {
    return millis == NONE ? null : millis / MILLIS_IN_SECOND;
  }
}
