package escaque.analysis.search;

import org.jspecify.annotations.Nullable;

/** A search and its mirror image. The one that was given wins a tie. */
record EitherColor(Search given, Search mirror) implements Search {
  @Override
  public @Nullable Match find(SearchedGame game) {
    Match one = given.find(game);
    Match other = mirror.find(game);
    return one == null || (other != null && other.ply() < one.ply()) ? other : one;
  }

  @Override
  public Search mirrored() {
    return this;
  }
}
