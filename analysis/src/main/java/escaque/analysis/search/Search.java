package escaque.analysis.search;

import java.io.Serializable;
import org.jspecify.annotations.Nullable;

/**
 * Something to look for in a main line. Its factories throw {@link IllegalArgumentException}, with
 * the reason, for text that they cannot read.
 */
public interface Search extends Serializable {
  /** The first match, or for a motif the clearest; null if there is none. */
  @Nullable Match find(SearchedGame game);

  /** The same search with the board mirrored and the colours reversed. */
  Search mirrored();

  /** Finds this or its {@link #mirrored} form, whichever comes first. */
  default Search inEitherColor() {
    Search mirror = mirrored();
    return mirror.equals(this) ? this : new EitherColor(this, mirror);
  }
}
