package escaque.report.tally;

import static escaque.report.figures.Column.Kind.COUNT;
import static escaque.report.figures.Column.Kind.DECIMAL;
import static escaque.report.figures.Column.Kind.LABEL;
import static escaque.report.figures.Column.Kind.NUMBER;
import static escaque.report.figures.Column.Kind.TEXT;

import escaque.report.figures.Column;

/** Columns that several tables have. */
public final class Columns {
  public static final Column GAMES = Column.of(COUNT, "games", "Games", "Partidas");
  public static final Column COLOR = Column.of(LABEL, "color", "Colour", "Color");
  public static final Column ECO = Column.of(TEXT, "eco", "ECO", "ECO");
  public static final Column OPENING_NAME = Column.of(TEXT, "opening", "Opening", "Apertura");
  public static final Column MEAN_RATING =
      Column.of(NUMBER, "mean_rating", "Mean rating", "Elo medio");
  static final Column SHARE = Column.of(Column.Kind.SHARE, "share", "Share", "Porcentaje");
  static final Column YEAR = Column.of(NUMBER, "year", "Year", "Año");
  static final Column OUT_OF = Column.of(COUNT, "out_of", "Out of", "De un total de");
  static final Column TIMES = Column.of(COUNT, "count", "Times", "Veces");
  static final Column MOVES = Column.of(COUNT, "half_moves", "Moves", "Jugadas");
  static final Column SCORE_SHEET = Column.of(TEXT, "moves", "Moves", "Jugadas");
  static final Column RATE =
      Column.of(DECIMAL, "per_1000_moves", "Per 1,000 moves", "Por 1.000 jugadas");
  static final Column DEFINITION = Column.of(TEXT, "definition", "Definition", "Definición");
  public static final Column FILE = Column.of(TEXT, "file", "File", "Archivo");

  private Columns() {}
}
