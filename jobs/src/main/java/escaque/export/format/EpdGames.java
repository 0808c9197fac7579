package escaque.export.format;

import escaque.analysis.search.Match;
import escaque.console.Console;
import escaque.export.format.Style.Plies;
import escaque.pgn.SanLine;
import escaque.rules.Fen;
import escaque.rules.Position;
import escaque.rules.San;
import escaque.select.SelectedRows;
import escaque.store.codec.Values;
import escaque.store.rows.Rows;
import escaque.store.rows.StartPositions;
import escaque.store.schema.Column;
import escaque.text.Utf8Buffer;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Rows as EPD: a line for the position that a search found, or else the last, or for each. */
final class EpdGames implements GameWriter {
  private static final int MAX_STRING_BYTES = 255;

  private final SelectedRows games;
  private final Plies plies;
  private final Utf8Buffer out;
  private final StartPositions starts;
  private final Values moves;
  private final Values sources;
  private final Values numbers;
  private final Values results;
  private final Values whites;
  private final Values blacks;
  private final List<Values> occasion;
  private final SanLine line = new SanLine();
  private final Utf8Buffer text = new Utf8Buffer();

  EpdGames(SelectedRows games, Plies plies, Utf8Buffer out) {
    Rows rows = games.rows();
    this.games = games;
    this.plies = plies;
    this.out = out;
    starts = new StartPositions(rows);
    moves = rows.values(Column.MOVES);
    sources = rows.values(Column.SOURCE);
    numbers = rows.values(Column.GAME);
    results = rows.values(Column.RESULT);
    whites = rows.values(Column.WHITE);
    blacks = rows.values(Column.BLACK);
    occasion = Stream.of(Column.EVENT, Column.DATE_TAG).map(rows::values).toList();
  }

  @Override
  public void write() {
    String labels =
        operation("id", sources.text() + " " + numbers.longInteger())
            + operation("c0", title())
            + operation("c1", String.valueOf(results.text()));
    Position position = starts.current();
    line.open(moves.into(text).array(), 0, text.length());
    Match match = plies == Plies.ALL ? null : games.match();
    int last = match == null ? Integer.MAX_VALUE : match.ply();
    for (int ply = 0; ply < last && line.hasNext(); ply++) {
      int move = line.next(position);
      if (plies == Plies.ALL) {
        write(position, labels + " sm " + San.of(San.marked(position, move)) + ";");
      }
      position.play(move);
    }
    write(position, labels);
  }

  private void write(Position position, String operations) {
    out.append(Fen.epd(position));
    out.append(" hmvc ").appendNumber(position.halfmoveClock());
    out.append("; fmvn ").appendNumber(position.moveNumber());
    out.appendAscii(';').append(operations).appendAscii('\n');
  }

  private String title() {
    String players =
        Objects.toString(whites.text(), "?") + " - " + Objects.toString(blacks.text(), "?");
    return Stream.concat(Stream.of(players), occasion.stream().map(Values::text))
        .filter(part -> part != null && !part.startsWith("?"))
        .collect(Collectors.joining(", "));
  }

  /** EPD has no escapes, so what would end the string or the operation is replaced. */
  private String operation(String name, String operand) {
    text.clear();
    text.append(Console.inert(operand).replace('"', '\'').replace(';', ',').replace('\\', '/'));
    if (text.length() > MAX_STRING_BYTES) {
      int end = MAX_STRING_BYTES;
      while ((text.array()[end] & 0xc0) == 0x80) {
        end--;
      }
      text.setLength(end);
    }
    return " " + name + " \"" + text + "\";";
  }
}
