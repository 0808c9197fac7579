package escaque.report.page;

import static java.nio.charset.StandardCharsets.UTF_8;

import escaque.analysis.annotation.Annotations;
import escaque.pgn.Game;
import escaque.pgn.GameReader;
import escaque.pgn.ReadOptions;
import escaque.pgn.score.Tag;
import escaque.pgn.score.Tags;
import escaque.report.figures.CellText;
import escaque.report.figures.GameAt;
import escaque.report.figures.ListedGame;
import escaque.report.figures.Table;
import escaque.report.html.GameOrigin;
import escaque.report.html.OfflinePage;
import escaque.rules.Color;
import escaque.text.Phrase;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.commons.compress.compressors.gzip.GzipCompressorOutputStream;
import org.apache.commons.compress.compressors.gzip.GzipParameters;
import org.jspecify.annotations.Nullable;

/** The games that a page holds, and the lists of them to which its rows lead. */
final class PageGames {
  private static final int QUICK_COMPRESSION = 3;

  private final List<ListedGame> games;
  private final CellText cells;
  private final Map<Long, Integer> indexById = new HashMap<>();
  private final List<GameList> lists = new ArrayList<>();
  private final GameReader reader = new GameReader(ReadOptions.DEFAULT);

  /** The places are pairs: a game's index and a ply. */
  record GameList(String title, long total, List<Integer> places) {}

  record Entry(
      String id,
      String white,
      String black,
      int whiteElo,
      int blackElo,
      String result,
      String date,
      String event,
      String opening,
      int moves,
      boolean isFlipped,
      GameOrigin origin,
      ScoreSheet score,
      boolean lacksNotes) {}

  /** What the script unpacks. */
  record Contents(List<Entry> games, List<GameList> lists) {}

  PageGames(List<ListedGame> games, CellText cells) {
    this.games = games;
    this.cells = cells;
    games.forEach(game -> indexById.put(game.id(), indexById.size()));
  }

  /** The number of a new list of a row's games, or null if the page has none of them. */
  @Nullable Integer list(Table.Row row, String title) {
    List<Integer> places = new ArrayList<>();
    for (GameAt place : row.links().places()) {
      Integer index = indexById.get(place.game());
      if (index != null) {
        places.add(index);
        places.add(place.ply());
      }
    }
    if (places.isEmpty()) {
      return null;
    }
    lists.add(new GameList(title, row.links().total(), places));
    return lists.size() - 1;
  }

  /** The address within the page that opens a row's games. */
  @Nullable String link(Table.Row row, String title) {
    Integer list = list(row, title);
    return list == null ? null : "#list=" + list;
  }

  /** The game of a place, if the page holds it. */
  @Nullable ListedGame at(GameAt place) {
    Integer index = indexById.get(place.game());
    return index == null ? null : games.get(index);
  }

  /** The game is valid until the next call. */
  Game read(ListedGame listed) {
    return reader.readFirst(listed.pgn().getBytes(UTF_8));
  }

  GameOrigin origin(ListedGame listed, Game game) {
    Phrase place = GameOrigin.place(listed.file(), listed.number(), listed.line());
    return GameOrigin.of(game.tags(), place, cells.language());
  }

  /**
   * The games and every list made so far. The longest games lose their notes until all fits in
   * {@code room} bytes.
   */
  String packed(int room) throws IOException {
    int longest = games.stream().mapToInt(game -> game.pgn().length()).max().orElse(0);
    Annotations annotations = new Annotations();
    while (true) {
      List<Entry> entries = new ArrayList<>();
      for (ListedGame listed : games) {
        entries.add(entry(listed, listed.pgn().length() <= longest ? annotations : null));
      }
      String packed = pack(new Contents(entries, lists));
      if (packed.length() <= room || longest == 0) {
        return packed;
      }
      longest = longestKeeping(longest, 0.8 * room / packed.length());
    }
  }

  /** JSON, compressed and then in Base64. */
  static String pack(Object value) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    GzipParameters quick = new GzipParameters();
    quick.setCompressionLevel(QUICK_COMPRESSION);
    try (OutputStream out = new GzipCompressorOutputStream(bytes, quick)) {
      out.write(OfflinePage.json(value).getBytes(UTF_8));
    }
    return Base64.getEncoder().encodeToString(bytes.toByteArray());
  }

  /**
   * A new, lower limit on the length of a game that keeps its notes. The games within it hold this
   * fraction of the text that was within the old limit.
   */
  private int longestKeeping(int limit, double part) {
    int[] lengths =
        games.stream()
            .mapToInt(game -> game.pgn().length())
            .filter(length -> length <= limit)
            .sorted()
            .toArray();
    double left = part * Arrays.stream(lengths).asLongStream().sum();
    for (int length : lengths) {
      left -= length;
      if (left < 0) {
        return length - 1;
      }
    }
    return 0;
  }

  /** With no reader of annotations, the game has its main line only. */
  private Entry entry(ListedGame listed, @Nullable Annotations annotations) {
    Game game = read(listed);
    Tags tags = game.tags();
    return new Entry(
        Long.toString(listed.id()),
        GameOrigin.player(tags.value(Tag.WHITE), 0),
        GameOrigin.player(tags.value(Tag.BLACK), 0),
        tags.number(Tag.WHITE_ELO),
        tags.number(Tag.BLACK_ELO),
        game.result().marker().replace("1/2", "½"),
        GameOrigin.date(tags.date()),
        GameOrigin.known(tags.value(Tag.EVENT)),
        (cells.words(listed.eco()) + ' ' + cells.words(listed.opening())).strip(),
        (game.plies() + 1) / 2,
        listed.side() == Color.BLACK,
        origin(listed, game),
        annotations == null
            ? ScoreSheet.ofMainLine(game, cells.language())
            : ScoreSheet.of(game, annotations.read(game), cells.language()),
        annotations == null && game.movetext().size() > game.plies());
  }
}
