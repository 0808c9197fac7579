package escaque.select;

import escaque.analysis.search.Match;
import escaque.rules.Color;
import java.util.List;
import java.util.Locale;
import java.util.Objects;

/** What a result says of where a search found each game. */
public enum MatchField {
  MATCH_PLY("MatchPly"),
  MATCH_SIDE("MatchSide"),
  MATERIAL_WON("MaterialWon");

  private final String tag;

  MatchField(String tag) {
    this.tag = tag;
  }

  /** Those that these filters give a meaning. */
  public static List<MatchField> of(Filters filters) {
    return filters.hasMotif()
        ? List.of(values())
        : filters.hasSearch() ? List.of(MATCH_PLY, MATCH_SIDE) : List.of();
  }

  public String column() {
    return name().toLowerCase(Locale.ROOT);
  }

  public String tag() {
    return tag;
  }

  /** A number or a word, for the current game. */
  public Object value(SelectedRows games) {
    Match match = Objects.requireNonNull(games.match());
    return switch (this) {
      case MATCH_PLY -> match.ply();
      case MATCH_SIDE -> match.side() == Color.WHITE ? "white" : "black";
      case MATERIAL_WON -> match.materialWon();
    };
  }
}
