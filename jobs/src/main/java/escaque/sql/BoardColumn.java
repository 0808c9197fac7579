package escaque.sql;

import static org.apache.spark.sql.types.DataTypes.BooleanType;
import static org.apache.spark.sql.types.DataTypes.IntegerType;
import static org.apache.spark.sql.types.DataTypes.LongType;
import static org.apache.spark.sql.types.DataTypes.StringType;

import escaque.analysis.Material;
import escaque.analysis.Phase;
import escaque.analysis.tactics.Motif;
import escaque.rules.Fen;
import escaque.rules.Move;
import escaque.rules.Position;
import escaque.rules.Role;
import escaque.rules.San;
import escaque.rules.Square;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.IntUnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.spark.sql.catalyst.util.ArrayData;
import org.apache.spark.sql.catalyst.util.GenericArrayData;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.unsafe.types.UTF8String;
import org.jspecify.annotations.Nullable;

/**
 * A column of {@code moves} that the board alone decides. The table and the functions that give
 * lists share these definitions.
 */
public record BoardColumn(String name, DataType type, boolean isNullable, Getter getter) {
  /** Gives a half-move's value as Spark SQL holds it in a row. */
  public interface Getter {
    @Nullable Object of(HalfMoves game, int index);
  }

  private static final UTF8String[] COLORS = texts(Stream.of("white", "black"));
  private static final UTF8String[] SQUARES = texts(IntStream.range(0, 64).mapToObj(Square::name));
  private static final UTF8String[] ROLES =
      texts(IntStream.rangeClosed(0, Role.KING).mapToObj(Material::roleId));
  private static final Map<Phase, UTF8String> PHASES =
      Arrays.stream(Phase.values())
          .collect(Collectors.toMap(phase -> phase, phase -> UTF8String.fromString(phase.id())));
  private static final UTF8String[] MOTIF_IDS = texts(Motif.ALL.stream().map(Motif::id));

  /** What the move itself is, which {@code half_moves()} gives as a struct. */
  public static final List<BoardColumn> OF_MOVE =
      List.of(
          new BoardColumn("move_number", IntegerType, false, HalfMoves::moveNumber),
          text("color", (game, index) -> color(game.color(index))),
          text("san", (game, index) -> san(game.move(index))),
          text("uci", (game, index) -> UTF8String.fromString(game.uci(index))),
          textOrNull("piece", (game, index) -> role(Move.role(game.move(index)))),
          textOrNull("from_square", (game, index) -> square(game.move(index), Move::from)),
          textOrNull("to_square", (game, index) -> square(game.move(index), Move::landing)),
          textOrNull("captured", (game, index) -> role(Move.captured(game.move(index)))),
          textOrNull("promotion", (game, index) -> role(Move.promotion(game.move(index)))),
          flag("is_check", (game, index) -> Move.isCheck(game.move(index))),
          flag("is_mate", (game, index) -> Move.isMate(game.move(index))),
          flag("is_castling", (game, index) -> Move.isCastling(game.move(index))),
          flag("is_en_passant", (game, index) -> Move.isEnPassant(game.move(index))));

  public static final BoardColumn FEN = text("fen", (game, index) -> fen(game.after(index)));

  public static final BoardColumn MOTIFS =
      new BoardColumn(
          "motifs",
          DataTypes.createArrayType(StringType),
          false,
          (game, index) -> motifIds(game.motifs(index)));

  /** What else the positions on either side of the move show. */
  public static final List<BoardColumn> OF_POSITIONS =
      List.of(
          text("fen_before", (game, index) -> fen(game.before(index))),
          new BoardColumn(
              "position_hash", LongType, false, (game, index) -> game.after(index).hash()),
          text("material", (game, index) -> UTF8String.fromString(Material.of(game.after(index)))),
          text("phase", (game, index) -> PHASES.get(game.phase(index))));

  /** A {@link Color} as SQL spells it. */
  public static UTF8String color(int color) {
    return COLORS[color];
  }

  static UTF8String fen(Position position) {
    byte[] fen = new byte[Fen.MAX_LENGTH];
    return UTF8String.fromBytes(fen, 0, Fen.write(position, fen));
  }

  private static BoardColumn text(String name, Getter getter) {
    return new BoardColumn(name, StringType, false, getter);
  }

  private static BoardColumn textOrNull(String name, Getter getter) {
    return new BoardColumn(name, StringType, true, getter);
  }

  private static BoardColumn flag(String name, Getter getter) {
    return new BoardColumn(name, BooleanType, false, getter);
  }

  private static UTF8String san(int move) {
    byte[] san = new byte[San.MAX_LENGTH];
    return UTF8String.fromBytes(san, 0, San.write(move, san, 0));
  }

  private static @Nullable UTF8String role(int role) {
    return role == Role.NONE ? null : ROLES[role];
  }

  private static @Nullable UTF8String square(int move, IntUnaryOperator which) {
    return Move.isPass(move) ? null : SQUARES[which.applyAsInt(move)];
  }

  private static ArrayData motifIds(int motifs) {
    Object[] ids = new Object[Integer.bitCount(motifs)];
    int left = motifs;
    for (int index = 0; left != 0; index++, left &= left - 1) {
      ids[index] = MOTIF_IDS[Integer.numberOfTrailingZeros(left)];
    }
    return new GenericArrayData(ids);
  }

  private static UTF8String[] texts(Stream<String> texts) {
    return texts.map(UTF8String::fromString).toArray(UTF8String[]::new);
  }
}
