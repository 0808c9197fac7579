package escaque.report.annotations;

import escaque.pgn.score.Glyphs;
import escaque.text.Phrase;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What the usual glyphs say. */
final class GlyphMeanings {
  private static final Map<Integer, Phrase> MEANINGS =
      Map.ofEntries(
          meaning(1, "Good move", "Buen movimiento"),
          meaning(2, "Mistake", "Mal movimiento"),
          meaning(3, "Brilliant move", "Muy buen movimiento"),
          meaning(4, "Blunder", "Pésimo movimiento"),
          meaning(5, "Interesting move", "Jugada interesante"),
          meaning(6, "Dubious move", "Jugada dudosa"),
          meaning(7, "Only move (□)", "Jugada única (□)"),
          meaning(8, "Singular move", "Jugada singular"),
          meaning(10, "Equal (=)", "Igualdad (=)"),
          meaning(11, "Equal and quiet (=)", "Igualdad tranquila (=)"),
          meaning(13, "Unclear (∞)", "Posición incierta (∞)"),
          meaning(14, "White is slightly better (+=)", "Ligera ventaja blanca (+=)"),
          meaning(15, "Black is slightly better (=+)", "Ligera ventaja negra (=+)"),
          meaning(16, "White is better (±)", "Ventaja blanca (±)"),
          meaning(17, "Black is better (∓)", "Ventaja negra (∓)"),
          meaning(18, "White is winning (+−)", "Ventaja decisiva blanca (+−)"),
          meaning(19, "Black is winning (−+)", "Ventaja decisiva negra (−+)"),
          meaning(22, "Zugzwang (⨀)", "Zugzwang (⨀)"),
          meaning(32, "Lead in development (⟳)", "Ventaja de desarrollo (⟳)"),
          meaning(36, "Initiative (↑)", "Iniciativa (↑)"),
          meaning(40, "Attack (→)", "Ataque (→)"),
          meaning(44, "Compensation", "Compensación"),
          meaning(132, "Counterplay (⇆)", "Contrajuego (⇆)"),
          meaning(138, "Time trouble (⊕)", "Apuros de tiempo (⊕)"),
          meaning(140, "With the idea (∆)", "Con la idea (∆)"),
          meaning(142, "Better is (⌓)", "Es mejor (⌓)"),
          meaning(Glyphs.NOVELTY, "Novelty", "Novedad"));

  private GlyphMeanings() {}

  static @Nullable Phrase of(int nag) {
    return MEANINGS.get(nag);
  }

  private static Map.Entry<Integer, Phrase> meaning(int nag, String english, String spanish) {
    return Map.entry(nag, new Phrase(english, spanish));
  }
}
