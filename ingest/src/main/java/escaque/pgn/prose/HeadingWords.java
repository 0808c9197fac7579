package escaque.pgn.prose;

import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Tells a player's name from an event's, and both from a title or a sentence. */
final class HeadingWords {
  private static final Set<String> EVENTS =
      words(
          "torneo campeonato open abierto liga copa memorial olimpiada match encuentro simultaneas tournament championship league cup olympiad candidates candidatos interzonal");
  private static final Set<String> TOPICS =
      words(
          "club ajedrez chess ronda round jornada partida partidas game games capitulo chapter leccion lesson ejemplo example ejercicio exercise problema problem diagrama diagram apertura opening defensa defense defence variante variation gambito gambit ataque attack sistema mate mates jaque celada trampa trap pieza piezas posicion position final finales lunes martes miercoles jueves viernes sabado monday tuesday wednesday thursday friday saturday sunday");
  private static final Set<String> PIECES =
      words(
          "rey dama torre torres alfil alfiles caballo caballos peon peones king queen rook rooks bishop bishops knight knights pawn pawns blancas negras y and dos two");
  private static final Set<String> PARTICLES =
      words("de del la las los y i da do dos di van von der den ten ter le el al bin of and");
  private static final Set<String> SENTENCE_WORDS =
      words("un una con que es por para en se no the a is to in it with");

  private static final Pattern WORD = Pattern.compile("[\\p{L}\\d_]+");
  private static final Pattern NAME = Pattern.compile("[\\p{L}\\p{M}\\d_ ,.'’/&-]+");
  private static final Pattern SQUARE = Pattern.compile("[a-z]?[a-h][1-8]");
  private static final int MAX_WORDS = 8;
  private static final int MAX_WORDS_IN_LOWER_CASE = 3;

  private HeadingWords() {}

  static boolean namesEvent(String text) {
    List<String> words = split(TagLabels.plain(text));
    return words.size() <= MAX_WORDS
        && !Collections.disjoint(words, EVENTS)
        && Collections.disjoint(words, SENTENCE_WORDS);
  }

  static boolean namesTopic(String text) {
    return !Collections.disjoint(split(TagLabels.plain(text)), TOPICS);
  }

  /** As in {@code Torres contra Rey}, though either alone may be a surname. */
  static boolean namesOnlyPieces(String text) {
    return PIECES.containsAll(split(TagLabels.plain(text)));
  }

  /** Whether a text lists squares, as the men of a position are listed after {@code White:}. */
  static boolean namesSquares(String text) {
    return split(TagLabels.plain(text)).stream().anyMatch(word -> SQUARE.matcher(word).matches());
  }

  static boolean mayBePlayer(String text) {
    List<String> words = split(text);
    List<String> plain = split(TagLabels.plain(text));
    boolean hasLowerCase =
        words.stream()
            .anyMatch(word -> Character.isLowerCase(word.charAt(0)) && !PARTICLES.contains(word));
    return NAME.matcher(text).matches()
        && text.chars().anyMatch(Character::isLetter)
        && words.size() <= (hasLowerCase ? MAX_WORDS_IN_LOWER_CASE : MAX_WORDS)
        && Collections.disjoint(words, SENTENCE_WORDS)
        && Collections.disjoint(plain, EVENTS)
        && Collections.disjoint(plain, TOPICS)
        && !namesSquares(text);
  }

  private static List<String> split(String text) {
    return WORD.matcher(text).results().map(MatchResult::group).toList();
  }

  private static Set<String> words(String list) {
    return Set.of(list.split(" ", -1));
  }
}
