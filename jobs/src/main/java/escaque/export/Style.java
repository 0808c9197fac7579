package escaque.export;

import escaque.console.Compression;
import escaque.people.People;
import escaque.rules.Notation;
import escaque.store.rows.Rows;
import escaque.store.text.Originals;
import escaque.store.text.PgnGames;
import escaque.text.Utf8Buffer;
import java.io.IOException;
import java.io.Serializable;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * Which of the chosen games are written, and how.
 *
 * @param notation the piece letters of the moves
 * @param isStandard whether PGN is for strict programs, and not lossless
 */
public record Style(Format format, Notation notation, Kinds kinds, Plies plies, boolean isStandard)
    implements Serializable {
  /** A kind of file. */
  public enum Format {
    PGN,
    CSV,
    JSONL,
    EPD,
    PARQUET;

    /** By the ending of a file's name, less that of its compression; null if it says nothing. */
    public static @Nullable Format ofFile(String name) {
      String plain = Compression.withoutEnding(name).toLowerCase(Locale.ROOT);
      return switch (plain.substring(plain.lastIndexOf('.') + 1)) {
        case "csv" -> CSV;
        case "jsonl", "ndjson", "json" -> JSONL;
        case "epd" -> EPD;
        case "parquet" -> PARQUET;
        case "pgn" -> PGN;
        default -> null;
      };
    }

    String extension() {
      return '.' + name().toLowerCase(Locale.ROOT);
    }
  }

  /** Sound games are the valid and suspect ones. */
  public enum Kinds {
    SOUND,
    BAD,
    ALL;

    boolean includes(boolean isSound) {
      return this == ALL || isSound == (this == SOUND);
    }
  }

  /** Which of a game's positions EPD gives. */
  public enum Plies {
    LAST,
    ALL
  }

  /** What comes before the first game. */
  String heading() {
    return format == Format.CSV ? CsvGames.heading() : "";
  }

  GameWriter writer(Rows rows, Originals originals, People people, Utf8Buffer out)
      throws IOException {
    return switch (format) {
      case PGN ->
          isStandard
              ? new StandardGames(rows, originals, people, out)
              : new PgnGames(rows, notation, originals, out)::write;
      case CSV -> new CsvGames(rows, notation, out);
      case JSONL -> new JsonGames(rows, notation, originals, out);
      case EPD -> new EpdGames(rows, plies, out);
      case PARQUET -> throw new IllegalStateException("Parquet is no text");
    };
  }
}
