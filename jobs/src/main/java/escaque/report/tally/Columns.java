package escaque.report.tally;

import static escaque.report.figures.TableColumn.Kind.COUNT;
import static escaque.report.figures.TableColumn.Kind.DECIMAL;
import static escaque.report.figures.TableColumn.Kind.LABEL;
import static escaque.report.figures.TableColumn.Kind.NUMBER;
import static escaque.report.figures.TableColumn.Kind.TEXT;

import escaque.report.figures.TableColumn;

/** Columns that several tables have. */
public final class Columns {
  public static final TableColumn GAMES = TableColumn.of(COUNT, "games", "Games", "Partidas");
  public static final TableColumn COLOR = TableColumn.of(LABEL, "color", "Colour", "Color");
  public static final TableColumn ECO = TableColumn.of(TEXT, "eco", "ECO", "ECO");
  public static final TableColumn OPENING_NAME =
      TableColumn.of(TEXT, "opening", "Opening", "Apertura");
  public static final TableColumn MEAN_RATING =
      TableColumn.of(NUMBER, "mean_rating", "Mean rating", "Elo medio");
  static final TableColumn SHARE =
      TableColumn.of(TableColumn.Kind.SHARE, "share", "Share", "Porcentaje");
  static final TableColumn YEAR = TableColumn.of(NUMBER, "year", "Year", "Año");
  static final TableColumn OUT_OF = TableColumn.of(COUNT, "out_of", "Out of", "De un total de");
  static final TableColumn TIMES = TableColumn.of(COUNT, "count", "Times", "Veces");
  static final TableColumn MOVES = TableColumn.of(COUNT, "half_moves", "Moves", "Jugadas");
  static final TableColumn SCORE_SHEET = TableColumn.of(TEXT, "moves", "Moves", "Jugadas");
  static final TableColumn RATE =
      TableColumn.of(DECIMAL, "per_1000_moves", "Per 1,000 moves", "Por 1.000 jugadas");
  static final TableColumn DEFINITION =
      TableColumn.of(TEXT, "definition", "Definition", "Definición");
  public static final TableColumn FILE = TableColumn.of(TEXT, "file", "File", "Archivo");

  private Columns() {}
}
