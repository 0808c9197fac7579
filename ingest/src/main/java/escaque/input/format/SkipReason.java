package escaque.input.format;

import escaque.text.Phrase;

/** Why a file gave no games, with what to do about it. */
public enum SkipReason {
  CHESSBASE(
      "a ChessBase database; save it as PGN in ChessBase",
      "una base de ChessBase; guárdela como PGN en ChessBase"),
  SCID("a Scid database; export it as PGN in Scid", "una base de Scid; expórtela como PGN en Scid"),
  PDF("PDF; copy its text into a .txt file", "PDF; copie su texto en un archivo .txt"),
  RAR("a rar archive; unpack it first", "un archivo rar; descomprímalo primero"),
  OTHER_OFFICE(
      "an office format that is not read, or one with a password; save it as .docx, .xlsx or .csv",
      "un formato de oficina que no se lee, o con contraseña; guárdelo como .docx, .xlsx o .csv"),
  RARE_PARQUET_CODEC(
      "Parquet under Brotli or LZO; write it again with zstd or snappy",
      "Parquet con Brotli o LZO; escríbalo de nuevo con zstd o snappy"),
  TOO_LARGE(
      "too large to hold in memory; unpack it, save it as CSV, or give Java more, as in JAVA_OPTS=-Xmx4g",
      "demasiado grande para la memoria; descomprímalo, guárdelo como CSV o dé más a Java, como en JAVA_OPTS=-Xmx4g"),
  NO_MOVES_COLUMN(
      "a table with no moves under a heading such as Moves, Jugadas or PGN",
      "una tabla sin jugadas bajo un encabezado como Jugadas, Moves o PGN"),
  JSON_WITHOUT_MOVES("JSON with no field called moves or pgn", "JSON sin campo moves ni pgn"),
  OWN_OUTPUT("part of a database or a report", "parte de una base de datos o de un informe"),
  NO_GAMES("no games found", "no se encontraron partidas"),
  OTHER_NAME(
      "not named as a file of games; to read one, give its own path",
      "su nombre no es de archivo de partidas; para leer uno, indique su ruta");

  private final String english;
  private final String spanish;

  SkipReason(String english, String spanish) {
    this.english = english;
    this.spanish = spanish;
  }

  public Phrase explanation() {
    return new Phrase(english, spanish);
  }

  /** Whether such a file may well hold games that the user wants. */
  public boolean hidesGames() {
    return compareTo(JSON_WITHOUT_MOVES) < 0;
  }
}
