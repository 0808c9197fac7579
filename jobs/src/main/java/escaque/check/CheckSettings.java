package escaque.check;

import escaque.console.OutputFile;
import escaque.pgn.ReadOptions;
import escaque.text.Language;
import org.jspecify.annotations.Nullable;

/**
 * What the user has asked of {@code check}.
 *
 * @param listsAll whether valid games are listed too
 * @param drawsBoards whether the text format draws the position at each fault
 * @param clean where the sound games go
 * @param rejects where the others go
 * @param repairs whether a game with one possible mend goes, mended, with the sound ones
 */
public record CheckSettings(
    ReadOptions read,
    Format format,
    Language language,
    boolean listsAll,
    boolean drawsBoards,
    @Nullable String clean,
    @Nullable String rejects,
    boolean repairs) {
  /** Whether games go to standard output, which then must carry nothing else. */
  boolean printsGames() {
    return isStandardOutput(clean) || isStandardOutput(rejects);
  }

  boolean writesFiles() {
    return (clean != null && !isStandardOutput(clean))
        || (rejects != null && !isStandardOutput(rejects));
  }

  private static boolean isStandardOutput(@Nullable String name) {
    return name != null && OutputFile.isStandardOutput(name);
  }

  /** How the verdicts are printed. */
  public enum Format {
    TEXT,
    JSONL
  }
}
