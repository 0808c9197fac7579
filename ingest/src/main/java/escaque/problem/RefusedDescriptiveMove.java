package escaque.problem;

import escaque.rules.Color;
import escaque.rules.DescriptiveMove;
import escaque.rules.Moves;
import escaque.rules.Position;
import escaque.rules.Role;
import escaque.rules.San;
import escaque.rules.Square;
import escaque.rules.Squares;
import escaque.text.Phrase;
import org.jspecify.annotations.Nullable;

/** Says why no legal move fits a descriptive one, which may name several squares or none. */
final class RefusedDescriptiveMove {
  private final Position position;
  private final int written;
  private final ScoreStyle style;
  private final String text;
  private final int role;
  private final int captured;
  private final long origins;

  RefusedDescriptiveMove(Position position, int written, ScoreStyle style, String text) {
    this.position = position;
    this.written = written;
    this.style = style;
    this.text = text;
    this.role = DescriptiveMove.role(written, style.notation());
    int victim = DescriptiveMove.captured(written);
    this.captured = victim == DescriptiveMove.EN_PASSANT ? Role.PAWN : victim;
    this.origins = DescriptiveMove.squares(position.turn(), DescriptiveMove.origin(written));
  }

  Finding explain() {
    int target = DescriptiveMove.target(written);
    if (role == DescriptiveMove.CASTLES) {
      boolean isLong = target == DescriptiveMove.QUEEN_SIDE;
      return RefusedMove.explain(position, San.read(isLong ? "O-O-O" : "O-O"), style, text);
    }
    if ((position.pieces(position.turn(), role) & origins) == 0) {
      return cannot(lacks(position.turn(), role, origins));
    }
    if (DescriptiveMove.captured(written) == DescriptiveMove.EN_PASSANT
        && position.enPassant() == 0) {
      return RefusedMove.illegal(
          Code.ILLEGAL_EN_PASSANT,
          text,
          new Phrase(
              "no pawn can be taken en passant now",
              "ahora no se puede capturar ningún peón al paso"));
    }
    long named = DescriptiveMove.squares(position.turn(), target);
    int them = Color.opposite(position.turn());
    long targets = captured == Role.NONE ? named : named & position.pieces(them, captured);
    if (targets == 0) {
      return cannot(lacks(them, captured, named));
    }
    for (long rest = targets; rest != 0; rest = Squares.withoutFirst(rest)) {
      Finding finding = explain(Squares.first(rest));
      if (finding != null) {
        return finding;
      }
    }
    return cannot(captured == Role.NONE ? outOfReach(targets) : noCapture());
  }

  /** What stops a piece that is aimed at this square; null if none is. */
  private @Nullable Finding explain(int to) {
    long file = Squares.file(Square.file(to));
    long from = role != Role.PAWN ? origins : origins & (captured == Role.NONE ? file : ~file);
    long able = Moves.legalOrigins(position, role, to) & from;
    if (able != 0 && captured == Role.NONE && Squares.contains(position.theirs(), to)) {
      return cannot(
          Phrase.of(
              "it names no capture, but would take {0}",
              "no indica captura, pero se llevaría {0}", Names.piece(position, to, style)));
    }
    if (able != 0 && role != Role.PAWN) {
      return cannot(
          Phrase.of(
              "only {0} can go there, and the move names another",
              "solo {0} puede ir ahí, y la jugada nombra otra pieza",
              Names.piece(position, Squares.first(able), style)));
    }
    if ((position.pieces(position.turn(), role) & from) == 0) {
      return null;
    }
    Finding finding = new RefusedPieceMove(position, style, text, role, from, to).explain();
    return finding.code() == Code.PIECE_CANNOT_REACH ? null : finding;
  }

  private Phrase outOfReach(long targets) {
    String first = style.square(position, Squares.first(targets));
    String last = style.square(position, Squares.last(targets));
    Phrase squares =
        first.equals(last)
            ? Phrase.same(first)
            : Phrase.of("{0} or {1}", "{0} ni a {1}", first, last);
    return role == Role.PAWN
        ? Phrase.of("no pawn can reach {0}", "ningún peón llega a {0}", squares)
        : RefusedPieceMove.outOfReach(
            position, position.pieces(position.turn(), role) & origins, squares, style);
  }

  private Phrase noCapture() {
    return Phrase.of("{0} can make that capture", "{0} puede hacer esa captura", Names.none(role));
  }

  private static Phrase lacks(int color, int role, long squares) {
    Phrase there = squares == Squares.ALL ? new Phrase("", "") : new Phrase(" there", " ahí");
    return Phrase.of(
        "{0} has {1}{2}", "{0} no tienen {1}{2}", Names.side(color), Names.none(role), there);
  }

  private Finding cannot(Phrase reason) {
    return RefusedMove.illegal(Code.PIECE_CANNOT_REACH, text, reason);
  }
}
