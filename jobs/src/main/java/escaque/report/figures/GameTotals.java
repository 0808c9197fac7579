package escaque.report.figures;

import escaque.console.Counts;
import escaque.text.Phrase;
import java.util.List;

/**
 * How many of the games that pass the filters were counted, folded or left out.
 *
 * @param counted sound games, each once: those behind the statistics
 * @param duplicates further copies of sound games
 */
public record GameTotals(
    long counted, long duplicates, long illegal, long corrupt, long unsupported) {
  /** One of the totals. */
  public record Total(Label label, long games) {}

  public long games() {
    return counted + duplicates + illegal + corrupt + unsupported;
  }

  public List<Total> parts() {
    return List.of(
        new Total(Label.of("counted", "Counted", "Contadas"), counted),
        new Total(Label.of("duplicates", "Folded as duplicates", "Duplicadas"), duplicates),
        new Total(Label.of("illegal", "Illegal", "Ilegales"), illegal),
        new Total(Label.of("corrupt", "Corrupt", "Dañadas"), corrupt),
        new Total(Label.of("unsupported", "Other variants", "De otras variantes"), unsupported));
  }

  public Phrase headline() {
    return counted == 1
        ? new Phrase("1 game counted", "1 partida contada")
        : Phrase.of("{0} games counted", "{0} partidas contadas", Counts.number(counted));
  }

  public Phrase leftOut() {
    if (counted == games()) {
      return new Phrase("None was left out or folded.", "Ninguna excluida ni duplicada.");
    }
    return Phrase.of(
        "Read: {0}. Duplicates folded: {1}. Left out: {2} illegal, {3} corrupt, {4} unsupported.",
        "Leídas: {0}. Duplicadas: {1}. Excluidas por ilegales: {2}; por dañadas: {3}; por ser de"
            + " otras variantes: {4}.",
        Counts.number(games()),
        Counts.number(duplicates),
        Counts.number(illegal),
        Counts.number(corrupt),
        Counts.number(unsupported));
  }
}
