package escaque.report;

import escaque.report.counter.Counter;
import escaque.report.counter.GameList;
import escaque.report.explorer.OpeningSample;
import escaque.report.figures.GameAt;
import escaque.report.figures.GameLinks;
import escaque.report.figures.ListedGame;
import escaque.report.game.ReportedGame;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import java.util.TreeMap;

/** The games that the page will hold. */
final class GameListing implements Counter {
  private static final long serialVersionUID = 1L;

  private final TreeMap<Long, Entry> byId = new TreeMap<>();
  private final OpeningSample sample = new OpeningSample();

  private record Entry(ListedGame game, int openingPly) implements Serializable {}

  void add(ListedGame listed, ReportedGame game, int openingPly) {
    byId.put(listed.id(), new Entry(listed, openingPly));
    sample.add(game);
  }

  /** In the order of import. */
  List<ListedGame> games() {
    return byId.values().stream().map(Entry::game).toList();
  }

  /** Their first moves, which are the explorer's sample if every game is listed. */
  OpeningSample sample() {
    return sample;
  }

  /** The same links without the games that are not held, and with a half-move for each opening. */
  GameLinks resolve(GameLinks links) {
    List<GameAt> places = new ArrayList<>();
    for (GameAt place : links.places()) {
      Entry entry = byId.get(place.game());
      if (entry != null) {
        places.add(
            place.ply() == GameList.AT_OPENING
                ? new GameAt(place.game(), entry.openingPly)
                : place);
      }
    }
    return new GameLinks(places, links.total());
  }

  @Override
  public void merge(Counter other) {
    byId.putAll(((GameListing) other).byId);
    sample.merge(((GameListing) other).sample);
  }
}
