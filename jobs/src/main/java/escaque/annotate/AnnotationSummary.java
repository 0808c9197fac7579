package escaque.annotate;

import static escaque.console.Counts.count;

import escaque.export.ExportCounts;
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

  public List<String> lines() {
    List<String> lines = new ArrayList<>(findings.failures());
    if (findings.incomplete() > 0) {
      lines.add(
          "Evaluations are missing in "
              + count(findings.incomplete(), "game")
              + "; the same command searches only those positions again.");
    }
    String summary =
        "Annotated %s with %s; marked %s"
            .formatted(count(games.written(), "game"), engine, count(findings.marked(), "move"));
    if (games.folded() > 0) {
      summary += "; folded " + count(games.folded(), "duplicate") + " (see --keep-duplicates)";
    }
    if (games.leftOut() > 0) {
      summary += "; left out " + count(games.leftOut(), "bad game") + " (see `escaque check`)";
    }
    lines.add(summary + '.');
    return lines;
  }
}
