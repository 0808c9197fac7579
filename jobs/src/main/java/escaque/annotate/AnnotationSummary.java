package escaque.annotate;

import escaque.console.Noun;
import escaque.export.ExportCounts;
import escaque.text.Phrase;
import java.util.ArrayList;
import java.util.List;

/** What a run says when it ends. */
public final class AnnotationSummary {
  private final String engine;
  private final ExportCounts games;
  private final Findings findings;

  AnnotationSummary(String engine, ExportCounts games, Findings findings) {
    this.engine = engine;
    this.games = games;
    this.findings = findings;
  }

  public boolean matchedNoGame() {
    return games.matched() == 0;
  }

  public List<Phrase> lines() {
    List<Phrase> lines = new ArrayList<>(findings.failures());
    if (findings.incomplete() > 0) {
      lines.add(
          Phrase.of(
              "Evaluations are missing in {0}; with --out FILE, the same command searches only those positions again.",
              "Faltan evaluaciones en {0}; con --out ARCHIVO, al repetir la orden solo se analizan esas posiciones.",
              Noun.GAME.counted(findings.incomplete())));
    }
    Phrase summary =
        Phrase.of(
            "Annotated {0} with {1}; marked {2}",
            "Análisis de {0} con {1}; signos en {2}",
            Noun.GAME.counted(games.written()),
            engine,
            Noun.MOVE.counted(findings.marked()));
    lines.add(
        summary
            .plus(games.foldedClause())
            .plus(games.leftOutClause("`escaque check`"))
            .plus(Phrase.same(".")));
    return lines;
  }
}
