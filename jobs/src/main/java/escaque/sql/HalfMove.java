package escaque.sql;

import escaque.analysis.Material;
import escaque.rules.Color;
import escaque.rules.Move;
import escaque.rules.Position;
import escaque.rules.Role;
import escaque.rules.San;
import escaque.rules.Square;
import escaque.rules.Uci;
import java.util.stream.IntStream;
import org.apache.spark.sql.catalyst.InternalRow;
import org.apache.spark.sql.catalyst.expressions.GenericInternalRow;
import org.apache.spark.unsafe.types.UTF8String;
import org.jspecify.annotations.Nullable;

/** A move as a SQL struct. */
final class HalfMove {
  static final String FIELDS =
      """
      move_number: INT, color: STRING, san: STRING, uci: STRING, piece: STRING,
      from_square: STRING, to_square: STRING, captured: STRING, promotion: STRING,
      is_check: BOOLEAN, is_mate: BOOLEAN, is_castling: BOOLEAN, is_en_passant: BOOLEAN
      """;

  private static final UTF8String WHITE = UTF8String.fromString("white");
  private static final UTF8String BLACK = UTF8String.fromString("black");

  private static final UTF8String[] SQUARES =
      IntStream.range(0, 64)
          .mapToObj(square -> UTF8String.fromString(Square.name(square)))
          .toArray(UTF8String[]::new);

  private static final UTF8String[] ROLES =
      IntStream.rangeClosed(Role.PAWN, Role.KING)
          .mapToObj(role -> UTF8String.fromString(Material.roleId(role)))
          .toArray(UTF8String[]::new);

  private HalfMove() {}

  /** Plays the move, since only then is it known to give check. */
  static InternalRow play(Position position, int unplayed) {
    int number = position.moveNumber();
    UTF8String color = position.turn() == Color.WHITE ? WHITE : BLACK;
    UTF8String uci = UTF8String.fromString(Uci.of(position, unplayed));
    int move = position.play(unplayed);
    boolean isPass = Move.isPass(move);
    byte[] san = new byte[San.MAX_LENGTH];
    return new GenericInternalRow(
        new @Nullable Object[] {
          number,
          color,
          UTF8String.fromBytes(san, 0, San.write(move, san, 0)),
          uci,
          role(Move.role(move)),
          isPass ? null : SQUARES[Move.from(move)],
          isPass ? null : SQUARES[Move.landing(move)],
          role(Move.captured(move)),
          role(Move.promotion(move)),
          Move.isCheck(move),
          Move.isMate(move),
          Move.isCastling(move),
          Move.isEnPassant(move)
        });
  }

  private static @Nullable UTF8String role(int role) {
    return role == Role.NONE ? null : ROLES[role - Role.PAWN];
  }
}
