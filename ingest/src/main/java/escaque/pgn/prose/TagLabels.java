package escaque.pgn.prose;

import escaque.pgn.score.Tag;
import java.text.Normalizer;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.StringTokenizer;
import org.jspecify.annotations.Nullable;

/** What people call the tags, in headings and in tags that they type themselves. */
public final class TagLabels {
  private static final Map<String, Tag> ENGLISH = new HashMap<>();
  private static final Map<String, Tag> FOREIGN = new HashMap<>();

  static {
    add(Tag.WHITE, "", "blancas blanco blancs weiss weiß bianco brancas");
    add(Tag.BLACK, "", "negras negro noirs schwarz nero pretas");
    add(Tag.RESULT, "", "resultado resultat ergebnis risultato");
    add(Tag.DATE, "", "fecha datum");
    add(Tag.EVENT, "tournament", "evento torneo competicion campeonato tournoi turnier torneio");
    add(Tag.SITE, "place venue", "lugar sitio sede ciudad localidad lieu ort luogo");
    add(Tag.ROUND, "", "ronda jornada ronde runde rodada");
    add(Tag.WHITE_ELO, "whiterating", "eloblancas elodeblancas blancaselo eloblanco");
    add(Tag.BLACK_ELO, "blackrating", "elonegras elodenegras negraselo elonegro");
    add(Tag.TIME_CONTROL, "", "ritmo ritmodejuego controldetiempo cadence bedenkzeit");
    add(Tag.OPENING, "", "apertura ouverture eroffnung abertura");
    add(Tag.ANNOTATOR, "", "comentarista anotador");
    add(Tag.ECO, "", "");
    add(Tag.FEN, "", "");
  }

  private TagLabels() {}

  /** The tag that a label means, whatever its case, accents and spaces. */
  public static @Nullable Tag tag(String label) {
    String key = key(label);
    return ENGLISH.containsKey(key) ? ENGLISH.get(key) : FOREIGN.get(key);
  }

  public static boolean isForeign(String label) {
    return FOREIGN.containsKey(key(label));
  }

  /** In lower case and without accents. */
  static String plain(String text) {
    String parted = Normalizer.normalize(text.toLowerCase(Locale.ROOT), Normalizer.Form.NFD);
    StringBuilder plain = new StringBuilder(parted.length());
    for (int index = 0; index < parted.length(); index++) {
      if (Character.getType(parted.charAt(index)) != Character.NON_SPACING_MARK) {
        plain.append(parted.charAt(index));
      }
    }
    return plain.toString();
  }

  private static String key(String label) {
    return plain(label).replace(" ", "").replace("_", "");
  }

  private static void add(Tag tag, String english, String foreign) {
    ENGLISH.put(key(tag.pgnName()), tag);
    for (StringTokenizer labels = new StringTokenizer(english); labels.hasMoreTokens(); ) {
      ENGLISH.put(labels.nextToken(), tag);
    }
    for (StringTokenizer labels = new StringTokenizer(foreign); labels.hasMoreTokens(); ) {
      FOREIGN.put(labels.nextToken(), tag);
    }
  }
}
