package escaque.store;

import escaque.analysis.GameFacts;
import escaque.analysis.Material;
import escaque.analysis.Speed;
import escaque.analysis.annotation.Annotations;
import escaque.analysis.mate.MatePattern;
import escaque.analysis.mate.MatePatterns;
import escaque.analysis.opening.Opening;
import escaque.pgn.Game;
import escaque.pgn.PgnWriter;
import escaque.rules.Fen;
import escaque.rules.Notation;
import escaque.rules.Role;
import escaque.rules.Square;
import escaque.text.Utf8Buffer;
import java.util.List;
import java.util.function.IntUnaryOperator;

/** What the analysis finds in a game, as cells. */
final class FactCells {
  private static final double MILLIS_IN_SECOND = 1000;

  private final Utf8Buffer text = new Utf8Buffer();
  private final PgnWriter pgn = new PgnWriter(text, Notation.ENGLISH);

  void write(Column column, Game game, GameFacts facts, Cell cell) {
    Opening opening = facts.opening();
    Speed speed = facts.speed();
    boolean isMate = facts.matingRole() != Role.NONE;
    switch (column) {
      case ECO -> cell.text(opening == null ? null : opening.eco());
      case OPENING -> cell.text(opening == null ? null : opening.family());
      case VARIATION -> cell.text(opening == null ? null : opening.variation());
      case SPEED -> cell.text(speed == null ? null : speed.id());
      case ENDING -> cell.text(facts.ending().id());
      case MATERIAL -> material(game, cell);
      case MINIATURE -> cell.flag(facts.isMiniature());
      case MATE_PATTERNS -> matePatterns(facts.matePatterns(), cell);
      case MATING_PIECE -> cell.text(isMate ? Material.roleId(facts.matingRole()) : null);
      case KING_SQUARE -> cell.text(isMate ? Square.name(facts.matedKing()) : null);
      case FINAL_FEN -> cell.text(isMate ? Fen.of(game.end()) : null);
      default -> annotations(column, game, facts.annotations(), cell);
    }
  }

  private void annotations(Column column, Game game, Annotations notes, Cell cell) {
    switch (column) {
      case CLOCKS -> seconds(notes.hasClocks() ? game.plies() : 0, notes::clock, cell);
      case MOVE_TIMES -> seconds(notes.hasMoveTimes() ? game.plies() : 0, notes::moveTime, cell);
      case EVALS -> evals(notes.hasEvals() ? game.plies() : 0, notes, cell);
      case EVAL_SOURCE -> cell.text(notes.hasEvals() ? notes.evalSource().id() : null);
      case GLYPHS -> glyphs(notes, cell);
      case COMMENTS -> cell.integer(notes.comments());
      case VARIATIONS -> cell.integer(notes.variations());
      case MOVETEXT -> movetext(game, notes, cell);
      default -> throw new IllegalArgumentException(column.id());
    }
  }

  private void material(Game game, Cell cell) {
    if (game.hasBoard()) {
      text.clear();
      Material.append(game.end(), text);
      cell.bytes(text.array(), 0, text.length());
    } else {
      cell.none();
    }
  }

  private static void matePatterns(long set, Cell cell) {
    List<MatePattern> patterns = set == 0 ? List.of() : MatePatterns.in(set);
    cell.list(patterns.size());
    for (MatePattern pattern : patterns) {
      cell.text(pattern.id());
    }
  }

  private static void seconds(int plies, IntUnaryOperator millis, Cell cell) {
    startSeries(plies, cell);
    for (int index = 0; index < plies; index++) {
      int time = millis.applyAsInt(index);
      if (time == Annotations.NONE) {
        cell.none();
      } else {
        cell.decimal(time / MILLIS_IN_SECOND);
      }
    }
  }

  private static void evals(int plies, Annotations notes, Cell cell) {
    startSeries(plies, cell);
    for (int index = 0; index < plies; index++) {
      if (notes.eval(index) == Annotations.NONE) {
        cell.none();
      } else {
        cell.integer(notes.eval(index));
      }
    }
  }

  private static void startSeries(int plies, Cell cell) {
    if (plies == 0) {
      cell.none();
    } else {
      cell.list(plies);
    }
  }

  private static void glyphs(Annotations notes, Cell cell) {
    cell.list(notes.nagCount());
    for (int number = 0; number < notes.nagCount(); number++) {
      cell.integer(notes.nagPly(number));
      cell.integer(notes.nag(number));
    }
  }

  /** A bad game has its original text instead. */
  private void movetext(Game game, Annotations notes, Cell cell) {
    if (game.status().isSound() && !notes.reproducesMovetext()) {
      text.clear();
      pgn.movetext(game);
      cell.bytes(text.array(), 0, text.length());
    } else {
      cell.none();
    }
  }
}
