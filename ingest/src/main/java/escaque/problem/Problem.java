package escaque.problem;

import escaque.text.Language;
import org.jspecify.annotations.Nullable;

/**
 * A finding at a place in a game. Places are relative to the game, so they do not depend on how the
 * file was split.
 *
 * @param linesIn how many lines below the game's first line it is
 * @param column the character in that line, from 1
 * @param offset the byte of the game's text at which it starts
 * @param length how many bytes it spans
 * @param ply the main-line half-move, from 1, at or beside which it is; 0 if it concerns no move
 */
public record Problem(Finding finding, int linesIn, int column, int offset, int length, int ply) {
  public Code code() {
    return finding.code();
  }

  public String message(Language language) {
    return finding.reason().in(language);
  }

  public @Nullable String help(Language language) {
    return finding.help() == null ? null : finding.help().in(language);
  }
}
