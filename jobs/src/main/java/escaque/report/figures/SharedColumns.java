package escaque.report.figures;

import static escaque.report.figures.TableColumn.Kind.COUNT;
import static escaque.report.figures.TableColumn.Kind.DECIMAL;
import static escaque.report.figures.TableColumn.Kind.LABEL;
import static escaque.report.figures.TableColumn.Kind.PERCENT;
import static escaque.report.figures.TableColumn.Kind.TEXT;

/** Columns that the tables of several sections have. */
public final class SharedColumns {
  public static final TableColumn GAMES = TableColumn.of(COUNT, "games", "Games", "Partidas");
  public static final TableColumn COLOR = TableColumn.of(LABEL, "color", "Colour", "Color");
  public static final TableColumn ECO = TableColumn.of(TEXT, "eco", "ECO", "ECO");
  public static final TableColumn OPENING_NAME =
      TableColumn.of(TEXT, "opening", "Opening", "Apertura");
  public static final TableColumn SHARE =
      TableColumn.of(TableColumn.Kind.SHARE, "share", "Share", "Porcentaje");

  /** A share in a table that draws other bars. */
  public static final TableColumn PLAIN_SHARE =
      TableColumn.of(PERCENT, "share", "Share", "Porcentaje");

  public static final TableColumn OUT_OF =
      TableColumn.of(COUNT, "out_of", "Out of", "De un total de");
  public static final TableColumn TIMES = TableColumn.of(COUNT, "count", "Times", "Veces");
  public static final TableColumn BY_OPPONENTS =
      TableColumn.of(COUNT, "opponents_count", "By opponents", "De los rivales");
  public static final TableColumn HALF_MOVES =
      TableColumn.of(COUNT, "half_moves", "Moves", "Jugadas");
  public static final TableColumn MOVES = TableColumn.of(TEXT, "moves", "Moves", "Jugadas");
  public static final TableColumn RATE =
      TableColumn.of(DECIMAL, "per_1000_moves", "Per 1,000 moves", "Por 1.000 jugadas");
  public static final TableColumn DEFINITION =
      TableColumn.of(TEXT, "definition", "Definition", "Definición");
  public static final TableColumn DERIVED = TableColumn.of(LABEL, "derived", "Error", "Error");
  public static final TableColumn FILE = TableColumn.of(TEXT, "file", "File", "Archivo");

  private SharedColumns() {}
}
