package escaque.store.rows;

import escaque.rules.Fen;
import escaque.rules.Position;
import escaque.store.codec.Values;
import escaque.store.schema.Column;

/** The position from which a stored game starts. */
public final class StartPositions {
  private final Values fens;
  private final Values chess960;
  private final Position position = Position.initial();

  public StartPositions(Rows rows) {
    fens = rows.values(Column.START_FEN);
    chess960 = rows.values(Column.CHESS960);
  }

  /** The start of the current row's game, to play on until the next call. */
  public Position current() {
    String fen = fens.text();
    if (fen == null) {
      position.reset();
    } else {
      position.copyFrom(chess960.flag() ? Fen.parseChess960(fen) : Fen.parse(fen));
    }
    return position;
  }
}
