package escaque.check;

import escaque.pgn.ReadOptions;
import escaque.text.Language;
import java.nio.file.Path;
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
    @Nullable Path clean,
    @Nullable Path rejects,
    boolean repairs) {
  /** How the verdicts are printed. */
  public enum Format {
    TEXT,
    JSONL
  }
}
