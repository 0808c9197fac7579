package escaque.report.endgames;

import escaque.problem.Names;
import escaque.rules.Role;
import escaque.text.Phrase;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.lang3.StringUtils;

/**
 * A kind of endgame, from one side. With two pawns or more on the board, only the lead in pawns
 * tells kinds apart.
 *
 * @param pieces that side's queens, rooks, bishops and knights as letters, in that order
 * @param pawns that side's pawns; or if there are more, how many it is ahead, at most {@link
 *     #MAX_LEAD}
 */
record Endgame(
    String pieces,
    String otherPieces,
    int pawns,
    int otherPawns,
    boolean hasMorePawns,
    boolean hasOppositeBishops)
    implements Serializable {
  private static final int MAX_LEAD = 3;
  private static final String LETTERS = "NBRQ";
  private static final int[] VALUES = {3, 3, 5, 9};
  private static final List<Phrase> PLURALS =
      List.of(
          new Phrase("knights", "caballos"),
          new Phrase("bishops", "alfiles"),
          new Phrase("rooks", "torres"),
          new Phrase("queens", "damas"));
  private static final List<Phrase> NUMBERS =
      List.of(new Phrase("two", "dos"), new Phrase("three", "tres"));
  private static final List<Phrase> LEADS =
      List.of(
          new Phrase("three or more pawns down", "tres o más peones de menos"),
          new Phrase("two pawns down", "dos peones de menos"),
          new Phrase("a pawn down", "un peón de menos"),
          new Phrase("equal pawns", "igualdad de peones"),
          new Phrase("a pawn up", "un peón de más"),
          new Phrase("two pawns up", "dos peones de más"),
          new Phrase("three or more pawns up", "tres o más peones de más"));

  /** The men are counted by colour and then by role. */
  static Endgame of(int[][] men, int color, boolean hasOppositeBishops) {
    int own = men[color][Role.PAWN];
    int other = men[color ^ 1][Role.PAWN];
    int lead = Math.max(-MAX_LEAD, Math.min(MAX_LEAD, own - other));
    return new Endgame(
        letters(men[color]),
        letters(men[color ^ 1]),
        Math.max(0, lead),
        Math.max(0, -lead),
        own + other > 1,
        hasOppositeBishops);
  }

  /** The same endgame from the other side. */
  Endgame reversed() {
    return new Endgame(otherPieces, pieces, otherPawns, pawns, hasMorePawns, hasOppositeBishops);
  }

  /** Whether this side is ahead; at equal value, whether its first piece is the higher. */
  boolean isAhead() {
    int lead = value(pieces) + pawns - value(otherPieces) - otherPawns;
    return lead != 0
        ? lead > 0
        : pieces.equals(otherPieces) || ranks(pieces).compareTo(ranks(otherPieces)) > 0;
  }

  /** As in {@code KRPvKR}; {@code P*} on each side stands for as many more pawns. */
  String id() {
    String more = hasMorePawns ? "P*" : "";
    String material =
        "K"
            + pieces
            + "P".repeat(pawns)
            + more
            + "vK"
            + otherPieces
            + "P".repeat(otherPawns)
            + more;
    return hasOppositeBishops ? material + " opposite" : material;
  }

  Phrase title() {
    Phrase men;
    if (hasMorePawns && pieces.isEmpty() && otherPieces.isEmpty()) {
      men = new Phrase("pawn ending", "final de peones");
    } else {
      men =
          Phrase.of(
              "{0} v {1}", "{0} contra {1}", side(pieces, pawns), side(otherPieces, otherPawns));
    }
    if (hasOppositeBishops) {
      men = Phrase.of("{0} (opposite colours)", "{0} (de distinto color)", men);
    }
    if (hasMorePawns) {
      men = Phrase.of("{0}, {1}", "{0}, {1}", men, LEADS.get(MAX_LEAD + pawns - otherPawns));
    }
    return new Phrase(StringUtils.capitalize(men.english()), StringUtils.capitalize(men.spanish()));
  }

  private Phrase side(String letters, int ownPawns) {
    List<Phrase> names = new ArrayList<>();
    for (int index = LETTERS.length() - 1; index >= 0; index--) {
      int count = StringUtils.countMatches(letters, LETTERS.charAt(index));
      if (count == 1) {
        names.add(Names.role(Role.KNIGHT + index));
      } else if (count > 1) {
        names.add(Phrase.of("{0} {1}", "{0} {1}", NUMBERS.get(count - 2), PLURALS.get(index)));
      }
    }
    if (names.isEmpty()) {
      names.add(hasMorePawns ? new Phrase("no piece", "rey sin piezas") : Names.role(Role.KING));
    }
    if (!hasMorePawns && ownPawns > 0) {
      names.add(Names.role(Role.PAWN));
    }
    Phrase last = names.remove(names.size() - 1);
    return names.stream()
        .reduce((one, next) -> Phrase.of("{0}, {1}", "{0}, {1}", one, next))
        .map(first -> Phrase.of("{0} and {1}", "{0} y {1}", first, last))
        .orElse(last);
  }

  private static String letters(int[] men) {
    StringBuilder letters = new StringBuilder();
    for (int role = Role.QUEEN; role >= Role.KNIGHT; role--) {
      for (int count = men[role]; count > 0; count--) {
        letters.append(Role.letter(role));
      }
    }
    return letters.toString();
  }

  private static int value(String letters) {
    int value = 0;
    for (int index = 0; index < letters.length(); index++) {
      value += VALUES[LETTERS.indexOf(letters.charAt(index))];
    }
    return value;
  }

  /** Letters that sort as the pieces rank. */
  private static String ranks(String letters) {
    return StringUtils.replaceChars(letters, LETTERS, "abcd");
  }
}
