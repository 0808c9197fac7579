package escaque.report;

import escaque.pgn.ReadOptions;
import escaque.report.figures.ListedGame;
import escaque.report.game.KnownNames;
import escaque.report.game.OpeningTitles;
import escaque.report.game.ReportedRow;
import escaque.rules.Notation;
import escaque.select.SelectedRows;
import escaque.select.Selection;
import escaque.store.rows.Rows;
import escaque.store.rows.Slice;
import escaque.store.schema.Column;
import escaque.store.table.Source;
import escaque.store.text.Originals;
import escaque.store.text.PgnGames;
import escaque.text.Utf8Buffer;
import java.io.IOException;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Reads the games that the page will hold. */
final class GameLister implements Serializable {
  private static final long serialVersionUID = 1L;

  private final long[] ids;
  private final KnownNames known;
  private final HashMap<Integer, String> names = new HashMap<>();
  private final HashMap<Integer, ReadOptions> options = new HashMap<>();

  GameLister(long[] sortedIds, Map<Integer, Source> sources, KnownNames known) {
    this.known = known;
    ids = sortedIds;
    sources.forEach((id, source) -> names.put(id, source.name()));
    sources.forEach((id, source) -> options.put(id, source.options()));
  }

  List<ListedGame> list(Selection selection, List<Slice> task) throws IOException {
    List<ListedGame> games = new ArrayList<>();
    for (Slice slice : task) {
      try (SelectedRows selected = selection.open(slice)) {
        Rows rows = selected.rows();
        ReportedRow row = new ReportedRow(rows, known);
        Utf8Buffer pgn = new Utf8Buffer();
        PgnGames writer = new PgnGames(rows, Notation.ENGLISH, new Originals(rows, options), pgn);
        while (selected.next(id -> Arrays.binarySearch(ids, id) >= 0)) {
          pgn.clear();
          writer.write();
          games.add(listed(row, pgn.toString(), selected.side()));
        }
      }
    }
    return games;
  }

  private ListedGame listed(ReportedRow row, String pgn, int side) {
    String family = row.at(Column.OPENING).text();
    return new ListedGame(
        row.id(),
        Objects.requireNonNull(names.get(row.source())),
        row.at(Column.GAME).longInteger(),
        row.at(Column.LINE).longInteger(),
        pgn,
        row.at(Column.ECO).text(),
        family == null ? null : OpeningTitles.of(family, row.at(Column.VARIATION).text()),
        side);
  }
}
