package escaque.analysis;

import static escaque.analysis.Ending.UNKNOWN;

import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * What a Termination tag says.
 *
 * @param words what the tag holds, in lower case
 * @param ofWin the ending if the game was won
 * @param ofDraw the ending if it was drawn
 */
record Termination(Pattern words, Ending ofWin, Ending ofDraw) {
  /** Chess.com starts with the winner's name, which may hold any word. */
  private static final Pattern WINNER = Pattern.compile("^.* (won|wins|ha ganado|ganó|gana)\\b");

  /** The first that fits is taken. */
  private static final List<Termination> KNOWN =
      List.of(
          of("\\btime|tiempo|\\bflag", Ending.TIME, Ending.TIME),
          of("resign|abandono|rendici", Ending.RESIGNATION, UNKNOWN),
          of("agree|acuerdo", UNKNOWN, Ending.AGREEMENT),
          of("repetition|repetici|fold", UNKNOWN, Ending.REPETITION),
          of("fifty|50.move|50 (jugadas|movimientos)", UNKNOWN, Ending.FIFTY_MOVES),
          of("insuff?ici", UNKNOWN, Ending.INSUFFICIENT_MATERIAL),
          of("adjudica|tcec|syzygy", Ending.ADJUDICATION, Ending.ADJUDICATION),
          of(
              "abandon|forfeit|default|infraction|illegal|connect|incomparec",
              Ending.FORFEIT,
              Ending.FORFEIT),
          // The board shows every other normal end.
          of("^normal$", Ending.RESIGNATION, Ending.AGREEMENT));

  static @Nullable Termination parse(String value) {
    String cause = WINNER.matcher(value.strip().toLowerCase(Locale.ROOT)).replaceFirst("");
    for (Termination termination : KNOWN) {
      if (termination.words.matcher(cause).find()) {
        return termination;
      }
    }
    return null;
  }

  /** False for "normal" and "adjudication", which programs also write for a draw by the rules. */
  boolean namesTheCause() {
    return ofDraw != UNKNOWN && ofDraw != Ending.ADJUDICATION && ofWin != Ending.RESIGNATION;
  }

  private static Termination of(String words, Ending ofWin, Ending ofDraw) {
    return new Termination(Pattern.compile(words), ofWin, ofDraw);
  }
}
