package escaque.input;

import escaque.text.Phrase;
import java.io.Serializable;
import java.util.Locale;

/**
 * Harm to a file that is no one game's.
 *
 * @param line where it is, from 1; 0 if it has no line
 */
public record Damage(Kind kind, long line) implements Serializable {
  /** What has happened. */
  public enum Kind {
    CUT_OFF_ARCHIVE,
    DAMAGED_ARCHIVE,
    UNSUPPORTED_ARCHIVE,
    ARCHIVE_TOO_DEEP,
    DAMAGED_FILE,
    FILE_SHRANK,
    BINARY_BETWEEN_GAMES
  }

  /** The stable name that is stored and printed. */
  public String code() {
    return kind.name().toLowerCase(Locale.ROOT).replace('_', '-');
  }

  public Phrase message() {
    return switch (kind) {
      case CUT_OFF_ARCHIVE ->
          new Phrase(
              "the archive is cut off; every game before the cut was read",
              "el archivo comprimido está cortado; se leyeron las partidas anteriores al corte");
      case DAMAGED_ARCHIVE ->
          new Phrase(
              "part of the archive is damaged and cannot be unpacked, so games may be lost",
              "parte del archivo comprimido está dañada, así que pueden faltar partidas");
      case UNSUPPORTED_ARCHIVE ->
          new Phrase(
              "the file needs a password or is packed by a rare method; unpack it and try again",
              "el archivo pide contraseña o usa una compresión poco común; descomprímalo primero");
      case ARCHIVE_TOO_DEEP ->
          Phrase.of(
              "archives nest deeper than the limit of {0}; unpack this one and try again",
              "hay más de {0} archivos comprimidos uno dentro de otro; descomprima este primero",
              Layers.MAX_DEPTH);
      case DAMAGED_FILE ->
          new Phrase(
              "the file is damaged or incomplete, so games may be lost; get or save it again",
              "el archivo está dañado o incompleto, así que pueden faltar partidas; consígalo o guárdelo de nuevo");
      case FILE_SHRANK ->
          new Phrase(
              "the file became shorter while it was read, so games are missing; read it again once nothing is changing it",
              "el archivo se acortó mientras se leía, así que faltan partidas; vuelva a leerlo cuando nada lo esté cambiando");
      case BINARY_BETWEEN_GAMES ->
          new Phrase(
              "binary data stands between games, so games may be lost",
              "hay datos binarios entre las partidas, así que puede faltar alguna");
    };
  }
}
