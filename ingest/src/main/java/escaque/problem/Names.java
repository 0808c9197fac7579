package escaque.problem;

import escaque.rules.Color;
import escaque.rules.Position;
import escaque.rules.Role;
import escaque.rules.Squares;
import escaque.text.Phrase;
import java.util.ArrayList;
import java.util.List;

/** What pieces and sides are called in messages. */
public final class Names {
  private static final List<String> ENGLISH =
      List.of("piece", "pawn", "knight", "bishop", "rook", "queen", "king");
  private static final List<String> SPANISH =
      List.of("pieza", "peón", "caballo", "alfil", "torre", "dama", "rey");
  private static final List<String> SPANISH_PLURAL =
      List.of("piezas", "peones", "caballos", "alfiles", "torres", "damas", "reyes");

  private Names() {}

  /** "knight". */
  public static Phrase role(int role) {
    return new Phrase(ENGLISH.get(role), SPANISH.get(role));
  }

  /** "White". */
  static Phrase side(int color) {
    return color == Color.WHITE
        ? new Phrase("White", "las blancas")
        : new Phrase("Black", "las negras");
  }

  /** "no knight". */
  static Phrase none(int role) {
    return Phrase.of("no {0}", isFeminine(role) ? "ninguna {0}" : "ningún {0}", role(role));
  }

  /** "the knight on c6", or "the knights on b1 and f3" for several of one role. */
  static Phrase pieces(Position position, long squares, ScoreStyle style) {
    int role = position.roleAt(Squares.first(squares));
    if (Squares.count(squares) == 1) {
      return piece(position, Squares.first(squares), style);
    }
    List<Object> names = new ArrayList<>();
    boolean alike = (squares & ~position.pieces(role)) == 0;
    for (long rest = squares; rest != 0; rest = Squares.withoutFirst(rest)) {
      names.add(
          alike
              ? style.square(position, Squares.first(rest))
              : piece(position, Squares.first(rest), style));
    }
    Phrase all = join(names, new Phrase("and", "y"));
    Phrase plural = new Phrase(ENGLISH.get(role) + "s", SPANISH_PLURAL.get(role));
    String spanish = isFeminine(role) ? "las {0} de {1}" : "los {0} de {1}";
    return alike ? Phrase.of("the {0} on {1}", spanish, plural, all) : all;
  }

  static Phrase piece(Position position, int square, ScoreStyle style) {
    int role = position.roleAt(square);
    String spanish = isFeminine(role) ? "la {0} de {1}" : "el {0} de {1}";
    return Phrase.of("the {0} on {1}", spanish, role(role), style.square(position, square));
  }

  /** The ending of a Spanish adjective that agrees with this role. */
  static String ending(int role) {
    return isFeminine(role) ? "a" : "o";
  }

  /** "`a`, `b` or `c`". */
  public static Phrase choices(List<String> choices) {
    List<Object> quoted = new ArrayList<>();
    for (String choice : choices) {
      quoted.add('`' + choice + '`');
    }
    return join(quoted, new Phrase("or", "o"));
  }

  /** "12. " or "12... ", as it stands before the move that is due. */
  public static String number(Position position) {
    return position.moveNumber() + (position.turn() == Color.WHITE ? ". " : "... ");
  }

  private static Phrase join(List<Object> items, Phrase conjunction) {
    Phrase joined = Phrase.of("{0}", "{0}", items.get(0));
    for (int index = 1; index < items.size(); index++) {
      String pattern = index == items.size() - 1 ? "{0} {2} {1}" : "{0}, {1}";
      joined = Phrase.of(pattern, pattern, joined, items.get(index), conjunction);
    }
    return joined;
  }

  private static boolean isFeminine(int role) {
    return role == Role.ROOK || role == Role.QUEEN || role == Role.NONE;
  }
}
