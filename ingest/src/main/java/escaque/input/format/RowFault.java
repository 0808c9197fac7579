package escaque.input.format;

import escaque.pgn.score.Limits;
import escaque.text.Phrase;

/** Why a row cannot be made into a game. */
public enum RowFault {
  EXTRA_CELLS,
  OPEN_QUOTE,
  BAD_JSON,
  BAD_JSON_TO_END,
  NO_MOVES,
  TOO_LONG;

  public Phrase reason() {
    return switch (this) {
      case EXTRA_CELLS ->
          new Phrase(
              "the row has more cells than the header",
              "la fila tiene más celdas que el encabezado");
      case OPEN_QUOTE ->
          new Phrase(
              "a quote is not closed, so the row runs on into the next ones",
              "unas comillas no se cierran, así que la fila se une con las siguientes");
      case BAD_JSON ->
          new Phrase("the line is not valid JSON in UTF-8", "la línea no es JSON válido en UTF-8");
      case BAD_JSON_TO_END ->
          new Phrase(
              "the file stops being valid JSON in UTF-8 here, and no later game was read",
              "el archivo deja aquí de ser JSON válido en UTF-8, y no se leyó ninguna partida posterior");
      case NO_MOVES ->
          new Phrase("the record has no `moves` or `pgn`", "el registro no tiene `moves` ni `pgn`");
      case TOO_LONG ->
          Phrase.of(
              "the row is larger than the limit of {0} MiB",
              "la fila supera el límite de {0} MiB", Limits.MEBIBYTES);
    };
  }

  public Phrase help() {
    return switch (this) {
      case EXTRA_CELLS ->
          new Phrase(
              "put quotes around a cell that holds the separator",
              "ponga entre comillas la celda que contiene el separador");
      case OPEN_QUOTE, TOO_LONG ->
          new Phrase(
              "close any quote that opens in this row",
              "cierre las comillas que se abren en esta fila");
      case BAD_JSON, BAD_JSON_TO_END ->
          new Phrase(
              "download the file again, or mend it there",
              "descargue de nuevo el archivo, o corríjalo ahí");
      case NO_MOVES ->
          new Phrase("export the games with their moves", "exporte las partidas con sus jugadas");
    };
  }
}
