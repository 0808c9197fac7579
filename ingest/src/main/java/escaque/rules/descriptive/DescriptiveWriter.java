package escaque.rules.descriptive;

import escaque.rules.DescriptiveMove;
import escaque.rules.Move;
import escaque.rules.MoveResolver;
import escaque.rules.Notation;
import escaque.rules.Position;
import escaque.rules.Role;
import escaque.rules.San;
import java.util.List;

/** Spells moves and squares in descriptive notation. */
public final class DescriptiveWriter {
  private final Notation notation;
  private final DescriptiveLanguage language;
  private final String knight;

  /**
   * Any notation but English is written in Spanish.
   *
   * @param knight the knight in English, {@code N} or {@code Kt}
   */
  public DescriptiveWriter(Notation notation, String knight) {
    this.notation = notation == Notation.ENGLISH ? notation : Notation.SPANISH;
    this.language =
        notation == Notation.ENGLISH ? DescriptiveLanguage.ENGLISH : DescriptiveLanguage.SPANISH;
    this.knight = knight;
  }

  /** The name of a {@link DescriptiveMove} place. */
  public String place(int place) {
    return language.name(place).replace("N", knight);
  }

  /** A legal move in the fewest characters that fit no other; its flags give the check mark. */
  public String move(Position position, int move) {
    boolean isEnglish = language == DescriptiveLanguage.ENGLISH;
    String mark = Move.isMate(move) ? " mate" : !Move.isCheck(move) ? "" : isEnglish ? "ch" : "+";
    if (Move.isCastling(move) || Move.isPass(move)) {
      return San.of(move);
    }
    String shortest = "";
    int victim = Move.isEnPassant(move) ? DescriptiveMove.EN_PASSANT : Move.captured(move);
    for (int target : places(position, Move.to(move), Move.captured(move))) {
      for (int origin : places(position, Move.from(move), Move.role(move))) {
        int written =
            DescriptiveMove.of(Move.role(move), origin, victim, target, Move.promotion(move));
        String text = spell(move, origin, target);
        if ((Move.isCapture(move) || DescriptiveMove.rank(target) != 0)
            && (shortest.isEmpty() || text.length() < shortest.length())
            && MoveResolver.resolve(
                    position, isEnglish ? written : DescriptiveMove.inSpanish(written), notation)
                != Move.NONE) {
          shortest = text;
        }
      }
    }
    return (shortest + mark).replace("N", knight);
  }

  /** The ways to say where a man stands, from vague to exact. */
  private static List<Integer> places(Position position, int at, int role) {
    int square = DescriptiveMove.placeOf(position.turn(), at);
    int file = DescriptiveMove.files(square);
    int rank = DescriptiveMove.rank(square);
    int pair = DescriptiveMove.ROOK_FILES + Math.min(file - 1, 8 - file);
    int files = pair < DescriptiveMove.QUEEN_SIDE ? pair : file;
    int inPair = DescriptiveMove.place(files, rank);
    return role == Role.PAWN
        ? List.of(DescriptiveMove.ANYWHERE, files, file, inPair, square)
        : List.of(DescriptiveMove.ANYWHERE, inPair, square);
  }

  private String spell(int move, int origin, int target) {
    boolean isEnglish = language == DescriptiveLanguage.ENGLISH;
    String action =
        Move.isCapture(move)
            ? 'x' + man(Move.captured(move), target)
            : (isEnglish ? "-" : "") + language.name(target);
    return man(Move.role(move), origin)
        + action
        + (Move.promotion(move) == Role.NONE ? "" : '=' + language.letter(Move.promotion(move)))
        + (!Move.isEnPassant(move) ? "" : isEnglish ? " e.p." : " a.p.");
  }

  /** A pawn goes by its file, and a piece by its whole square, since books differ on wings. */
  private String man(int role, int place) {
    String letter = language.letter(role);
    if (place == DescriptiveMove.ANYWHERE) {
      return letter;
    }
    if (role == Role.PAWN && DescriptiveMove.rank(place) == 0) {
      return language == DescriptiveLanguage.ENGLISH
          ? language.name(place) + letter
          : letter + language.name(place);
    }
    return letter + '(' + language.name(place) + ')';
  }
}
