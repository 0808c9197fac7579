package escaque.input.format;

import escaque.pgn.score.Tag;
import java.text.Normalizer;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** The usual English and Spanish names of a table's columns, in any case, spacing and accents. */
final class ColumnNames {
  /** Columns of moves or of whole games, the fullest first. */
  private static final List<String> MOVES =
      names(
          "pgn gamepgn movetext moves jugadas movimientos san movessan sanmoves uci movesuci ucimoves movelist gamemoves gamescore");

  /** Names that as often mean something else, so that the cells below must show moves. */
  private static final List<String> MAYBE_MOVES =
      names("an notation notacion score partida game transcript planilla");

  /** For each tag its other names, the likeliest first. */
  private static final Map<Tag, List<String>> TAGS = new EnumMap<>(Tag.class);

  static {
    add(
        Tag.WHITE,
        "blancas blanco whitename whiteplayer playerwhite whiteusername jugadorblancas jugadorblanco jugadordeblancas nombreblancas whiteid");
    add(
        Tag.BLACK,
        "negras negro blackname blackplayer playerblack blackusername jugadornegras jugadornegro jugadordenegras nombrenegras blackid");
    add(
        Tag.WHITE_ELO,
        "whiterating elowhite ratingwhite eloblancas eloblanco elodeblancas blancaselo ratingblancas welo");
    add(
        Tag.BLACK_ELO,
        "blackrating eloblack ratingblack elonegras elonegro elodenegras negraselo ratingnegras belo");
    add(Tag.RESULT, "resultado res outcome winner ganador");
    add(Tag.DATE, "fecha dateplayed gamedate createdat");
    add(Tag.EVENT, "evento torneo tournament competicion campeonato eventname");
    add(Tag.SITE, "lugar sitio sede ciudad place location venue city");
    add(Tag.ROUND, "ronda jornada rd");
    add(Tag.ECO, "openingeco ecocode codigoeco");
    add(Tag.OPENING, "apertura openingname");
    add(Tag.TIME_CONTROL, "ritmo ritmodejuego controldetiempo incrementcode");
    add(Tag.TERMINATION, "terminacion victorystatus");
    add(Tag.FEN, "startfen initialfen startingfen posicioninicial");
    add(Tag.ANNOTATOR, "comentarista");
    for (Tag tag : Tag.values()) {
      TAGS.putIfAbsent(tag, names(key(tag.pgnName())));
    }
  }

  private ColumnNames() {}

  static List<String> ofMoves() {
    return MOVES;
  }

  static List<String> maybeOfMoves() {
    return MAYBE_MOVES;
  }

  static Map<Tag, List<String>> ofTags() {
    return TAGS;
  }

  /** A name as the lists have it: its letters and digits, in lower case and with no accents. */
  static String key(String name) {
    return tagName(name).replace("_", "").toLowerCase(Locale.ROOT);
  }

  /** A name with only the characters that PGN allows in a tag's; it may be empty. */
  static String tagName(String name) {
    StringBuilder plain = new StringBuilder();
    boolean isAfterGap = false;
    for (char character : Normalizer.normalize(name, Normalizer.Form.NFD).toCharArray()) {
      if (character < 128 && Character.isLetterOrDigit(character)) {
        plain.append(isAfterGap && plain.length() > 0 ? "_" : "").append(character);
        isAfterGap = false;
      } else {
        isAfterGap |= Character.getType(character) != Character.NON_SPACING_MARK;
      }
    }
    return plain.toString();
  }

  private static void add(Tag tag, String others) {
    TAGS.put(tag, names(key(tag.pgnName()) + ' ' + others));
  }

  private static List<String> names(String spaced) {
    return List.of(spaced.split(" "));
  }
}
