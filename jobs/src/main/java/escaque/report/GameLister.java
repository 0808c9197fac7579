package escaque.report;

import escaque.analysis.opening.OpeningBook;
import escaque.pgn.ReadOptions;
import escaque.report.figures.ListedGame;
import escaque.report.game.OpeningTitles;
import escaque.report.game.PlayedMoves;
import escaque.report.game.ReportScope;
import escaque.report.game.ReportedGame;
import escaque.report.game.ReportedRow;
import escaque.rules.Notation;
import escaque.store.rows.Rows;
import escaque.store.rows.Slice;
import escaque.store.schema.Column;
import escaque.store.table.Source;
import escaque.store.text.Originals;
import escaque.store.text.PgnGames;
import escaque.text.Utf8Buffer;
import java.io.IOException;
import java.io.Serializable;
import java.util.HashMap;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;

/** Reads counted games for the page. */
final class GameLister implements Serializable {
  private static final long serialVersionUID = 1L;

  /** No table of openings names a position later than this half-move. */
  private static final int MAX_BOOK_PLIES = 50;

  /** A tag's line, with its first characters apart from the many that follow. */
  private static final Pattern LONG_TAG =
      Pattern.compile(
          "(?m)^(\\[\\w+ \"(?:[^\\\\\n]|\\\\.){" + ReportedRow.MAX_TAG + "})[^\n]{10,}+");

  /** A shorter game has no tag worth cutting. */
  private static final int LONG_GAME = 1 << 14;

  private final ReportScope scope;
  private final OpeningBook book;
  private final HashMap<Integer, String> files = new HashMap<>();
  private final HashMap<Integer, ReadOptions> options;

  GameLister(ReportScope scope, OpeningBook book, List<Source> sources) {
    this.scope = scope;
    this.book = book;
    this.options = new HashMap<>(Source.givenOptions(sources));
    for (Source source : sources) {
      files.put(source.id(), source.name());
    }
  }

  GameListing list(ChosenGames games, List<Slice> task) throws IOException {
    GameListing listing = new GameListing();
    PlayedMoves played = new PlayedMoves(null);
    Utf8Buffer pgn = new Utf8Buffer();
    games.read(
        task,
        selected -> {
          Rows rows = selected.rows();
          ReportedGame game = new ReportedGame(selected, played, scope);
          PgnGames writer = new PgnGames(rows, Notation.ENGLISH, new Originals(rows, options), pgn);
          return () -> {
            if (selected.counts()) {
              pgn.clear();
              writer.write();
              listing.add(
                  listed(game.load(), withShortTags(pgn.toString())), game, openingPly(game));
            }
          };
        });
    return listing;
  }

  /** The driver holds thousands of games, and the page shows only the start of a tag. */
  private static String withShortTags(String pgn) {
    return pgn.length() < LONG_GAME ? pgn : LONG_TAG.matcher(pgn).replaceAll("$1…\"]");
  }

  private ListedGame listed(ReportedGame game, String pgn) {
    String family = game.at(Column.OPENING).text();
    return new ListedGame(
        game.id(),
        Objects.requireNonNull(files.get(game.source())),
        game.at(Column.GAME).longInteger(),
        game.at(Column.LINE).longInteger(),
        pgn,
        game.at(Column.ECO).text(),
        family == null ? null : OpeningTitles.of(family, game.at(Column.VARIATION).text()),
        game.side());
  }

  /** The half-move after which a game last stood in a named position, or 0. */
  private int openingPly(ReportedGame game) {
    int last = 0;
    for (int ply = 1; ply <= Math.min(game.plies(), MAX_BOOK_PLIES); ply++) {
      last = book.at(game.positionAfter(ply)) == null ? last : ply;
    }
    return last;
  }
}
