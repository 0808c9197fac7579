package escaque.analysis;

import static escaque.analysis.Ending.UNKNOWN;

import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * What a Termination tag says.
 *
 * @param words what the tag holds, in lower case and without accents
 * @param ofWin the ending if the game was won
 * @param ofDraw the ending if it was drawn
 */
record Termination(Pattern words, Ending ofWin, Ending ofDraw) {
  /** A user name before "won by ...", where it differs from the White and Black tags. */
  private static final Pattern WINNER =
      Pattern.compile("^\\S+ (won|ha ganado|gano|a gagne|hat|ha vinto|venceu|ganhou) (?=\\S)");

  /**
   * The first that fits is taken. Each has words of English, Spanish, Portuguese, French, Italian,
   * German, Dutch, Polish and Russian, which must start a word of the tag.
   */
  private static final List<Termination> KNOWN =
      List.of(
          of(
              "resign|abandono\\b|abandona\\b|rendici|rinde|rindio|desist|(par|sur) abandon|(?<!partie )abandonne(nt)?\\b"
                  + "|abbandon[oa]\\b|aufgabe|aufgegeben|gibt auf|opgave|opgeven|opgegeven|geeft op"
                  + "|podda|rezygnac|сда[лчв]",
              Ending.RESIGNATION,
              UNKNOWN),
          of(
              "(time|timeout|timed|flag|flagged|tiempo|tempo|temps|zeit|tijd)\\b|timeforfeit|zeit(uber|ablauf)"
                  + "|tijdsover|czas|врем|просроч",
              Ending.TIME,
              Ending.TIME),
          of(
              "agree|acuerdo|acordo|accord|einigung|einvernehm|vereinbar|ubereinkunft|overeen"
                  + "|akkoord|porozumien|zgod|соглас|соглаш",
              UNKNOWN,
              Ending.AGREEMENT),
          of(
              "repetit|repetic|ripetiz|\\w*fold|\\w*wiederhol|\\w*herhal|powtorz|повтор",
              UNKNOWN,
              Ending.REPETITION),
          of(
              "fifty|cincuenta|cinquant|50.(move|jugadas|movim|lances|coups|mosse|zug|zet|posun|ruch|ход)",
              UNKNOWN,
              Ending.FIFTY_MOVES),
          of(
              "insuff?i[cs]|unzureichend|ungenugend|onvoldoende|niewystarcz|недостат",
              UNKNOWN,
              Ending.INSUFFICIENT_MATERIAL),
          of(
              "adjudica|tcec|syzygy|(gui )?tb\\b|tablebase",
              Ending.ADJUDICATION,
              Ending.ADJUDICATION),
          of(
              "abandon|abbandon|forfeit|forfait|default|walkover|infraction|illegal|(dis)?connect"
                  + "|incomparec|desconex|kampflos|verlassen|abgebrochen|verlaten|porzuc|покин",
              Ending.FORFEIT,
              Ending.FORFEIT),
          // The board shows every other normal end.
          of("^normal$", Ending.RESIGNATION, Ending.AGREEMENT));

  private static final Pattern ACCENTS = Pattern.compile("\\p{M}");

  static @Nullable Termination parse(String value) {
    String text = Normalizer.normalize(value.strip().toLowerCase(Locale.ROOT), Normalizer.Form.NFD);
    String cause = WINNER.matcher(ACCENTS.matcher(text).replaceAll("")).replaceFirst("");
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
    return new Termination(Pattern.compile("(?U)\\b(?:" + words + ")"), ofWin, ofDraw);
  }
}
