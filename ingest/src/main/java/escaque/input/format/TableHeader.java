package escaque.input.format;

import escaque.pgn.score.DateOrder;
import escaque.pgn.score.Tag;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** What each column of a table means, and so how a row becomes a game. */
final class TableHeader {
  /** How many rows that are not empty are searched for a header and for moves below it. */
  static final int SAMPLE_ROWS = 50;

  private static final int LONGEST_COLUMN_NAME = 40;
  private static final int NONE = -1;

  private final List<String> cells;
  private final List<String> keys = new ArrayList<>();
  private final List<Integer> moveColumns = new ArrayList<>();
  private final Map<Tag, Integer> tagColumns = new EnumMap<>(Tag.class);

  /** For each column, the known tag that it gives, and the name of its tag unless it has moves. */
  private final @Nullable Tag[] tags;

  private final @Nullable String[] tagNames;
  private final @Nullable DateOrder dateOrder;

  /**
   * Takes a row as a header.
   *
   * @param below rows that show which columns hold moves; with none, their names decide
   * @param decoder gives the text of a cell that holds a file's bytes
   */
  TableHeader(List<String> cells, List<List<String>> below, UnaryOperator<String> decoder) {
    this.cells = cells;
    List<String> names = cells.stream().map(decoder).toList();
    names.forEach(name -> keys.add(ColumnNames.key(name)));
    tags = new Tag[keys.size()];
    tagNames = new String[keys.size()];
    ColumnNames.ofTags().forEach(this::findTag);
    findMoves(below);
    Integer dates = tagColumns.get(Tag.DATE);
    dateOrder =
        dates == null
            ? null
            : CellValues.orderOf(below.stream().map(row -> cell(row, dates)).toList());
    Set<String> taken = new HashSet<>();
    tagColumns.keySet().forEach(tag -> taken.add(tag.pgnName().toLowerCase(Locale.ROOT)));
    for (int column = 0; column < keys.size(); column++) {
      Tag tag = tags[column];
      if (tag != null) {
        tagNames[column] = tag.pgnName();
      } else if (!moveColumns.contains(column)) {
        String name = ColumnNames.tagName(names.get(column));
        boolean isUsable =
            !name.isEmpty()
                && Character.isLetter(name.charAt(0))
                && taken.add(name.toLowerCase(Locale.ROOT));
        tagNames[column] = isUsable ? name : unnamed(column);
      }
    }
  }

  /** The first of these rows that has a column of moves below it, or null. */
  static @Nullable TableHeader find(List<List<String>> rows, UnaryOperator<String> decoder) {
    for (int index = 0; index + 1 < rows.size(); index++) {
      TableHeader header =
          new TableHeader(rows.get(index), rows.subList(index + 1, rows.size()), decoder);
      // A title such as "Partida" may stand over the real header.
      boolean isTitle =
          header.knownColumns() == 1
              && new TableHeader(rows.get(index + 1), List.of(), decoder).knownColumns() > 1;
      if (header.hasMoves() && !isTitle) {
        return header;
      }
    }
    return null;
  }

  /** Refuses a table that has no header, or that is not a source of games. */
  static TableHeader require(@Nullable TableHeader header) throws UnreadFormatException {
    if (header == null || !header.hasMoves()) {
      throw new UnreadFormatException(SkipReason.NO_MOVES_COLUMN);
    }
    if (header.isOwnOutput()) {
      throw new UnreadFormatException(SkipReason.OWN_OUTPUT);
    }
    return header;
  }

  List<String> cells() {
    return cells;
  }

  boolean hasMoves() {
    return !moveColumns.isEmpty();
  }

  boolean hasPlayers() {
    return tagColumns.containsKey(Tag.WHITE) && tagColumns.containsKey(Tag.BLACK);
  }

  int knownColumns() {
    return tagColumns.size() + moveColumns.size();
  }

  /** Whether it heads a database's file or a report's table, whose games are in other files. */
  private boolean isOwnOutput() {
    return keys.containsAll(List.of("sourceid", "fingerprint", "richness"))
        || keys.containsAll(List.of("file", "game", "line"))
        || keys.containsAll(List.of("moves", "games"));
  }

  /** Whether a row has nothing in its columns of moves that could be a score. */
  boolean lacksMoves(List<String> row) {
    String moves = moves(row);
    return moves.length() <= LONGEST_COLUMN_NAME && !MovesCell.holdsMoves(moves);
  }

  /** Writes a row's game. A row with neither moves nor two players is a title, or empty. */
  void write(List<String> row, RowWriter out) {
    String moves = moves(row);
    if (moves.isEmpty() && (value(row, Tag.WHITE).isEmpty() || value(row, Tag.BLACK).isEmpty())) {
      return;
    }
    if (MovesCell.isPgn(moves)) {
      writeTags(row, moves, out);
      out.pgn(moves);
      return;
    }
    int before = out.text().length();
    writeTags(row, "", out);
    if (out.text().length() == before) {
      out.tag(Tag.EVENT.pgnName(), "?");
    }
    String movetext = MovesCell.movetext(moves);
    out.moves(movetext, MovesCell.marker(movetext, value(row, Tag.RESULT), out::bytesOf));
  }

  /** The tags of a whole PGN outrank the row's, and only its own FEN can be where it starts. */
  private void writeTags(List<String> row, String pgn, RowWriter out) {
    String ownTags = pgn.substring(0, pgn.lastIndexOf("\"]") + 1);
    for (int column = 0; column < row.size(); column++) {
      Tag tag = column < tags.length ? tags[column] : null;
      String name = column < tags.length ? tagNames[column] : unnamed(column);
      if (name != null && (pgn.isEmpty() || !ownTags.contains('[' + name + ' '))) {
        String cell = cell(row, column);
        cell = tag == Tag.DATE && dateOrder != null ? CellValues.inOrder(cell, dateOrder) : cell;
        out.tag(
            tag == Tag.FEN && !pgn.isEmpty() ? "RowFEN" : name,
            tag == null ? cell : CellValues.of(tag, keys.get(column), cell));
      }
    }
  }

  private String moves(List<String> row) {
    String moves = "";
    for (int index = 0; index < moveColumns.size() && moves.isEmpty(); index++) {
      moves = CellValues.present(cell(row, moveColumns.get(index)));
    }
    return moves;
  }

  private String value(List<String> row, Tag tag) {
    int column = tagColumns.getOrDefault(tag, NONE);
    return column == NONE ? "" : CellValues.of(tag, keys.get(column), cell(row, column));
  }

  private void findTag(Tag tag, List<String> names) {
    for (String name : names) {
      int column = keys.indexOf(name);
      if (column != NONE) {
        tags[column] = tag;
        tagColumns.put(tag, column);
        return;
      }
    }
  }

  /** Beside two players, a column of any name will do if it holds moves. */
  private void findMoves(List<List<String>> below) {
    List<String> names = new ArrayList<>(ColumnNames.ofMoves());
    names.addAll(below.isEmpty() ? List.of() : ColumnNames.maybeOfMoves());
    for (String name : names) {
      int column = keys.indexOf(name);
      // A club may have kept the moves of only its later games.
      boolean isUnfilled =
          column != NONE
              && hasPlayers()
              && ColumnNames.ofMoves().contains(name)
              && below.stream().allMatch(row -> cell(row, column).isEmpty());
      if (isUnfilled || (column != NONE && (below.isEmpty() || rowsWithMoves(below, column) > 0))) {
        moveColumns.add(column);
      }
    }
    for (int column = 0; hasPlayers() && !hasMoves() && column < keys.size(); column++) {
      if (tags[column] == null && 2 * rowsWithMoves(below, column) > below.size()) {
        moveColumns.add(column);
      }
    }
  }

  private static long rowsWithMoves(List<List<String>> rows, int column) {
    return rows.stream().filter(row -> MovesCell.holdsMoves(cell(row, column))).count();
  }

  private static String cell(List<String> row, int column) {
    return column < row.size() ? row.get(column).strip() : "";
  }

  private static String unnamed(int column) {
    return "Column" + (column + 1);
  }
}
