package escaque.export.format;

import escaque.console.Compression;
import escaque.people.People;
import escaque.rules.Notation;
import escaque.select.MatchField;
import escaque.select.SelectedRows;
import escaque.store.schema.Column;
import escaque.store.text.Originals;
import escaque.store.text.PgnGames;
import escaque.text.Utf8Buffer;
import java.io.IOException;
import java.io.Serializable;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * Which of the chosen games are written, and how.
 *
 * @param notation the piece letters of the moves
 * @param isStandard whether PGN is for strict programs, and not lossless
 * @param matchFields none unless the filters search the board
 */
public record Style(
    Format format,
    Notation notation,
    Kinds kinds,
    Plies plies,
    boolean isStandard,
    List<MatchField> matchFields)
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

    public String extension() {
      return '.' + name().toLowerCase(Locale.ROOT);
    }
  }

  /** Sound games are the valid and suspect ones. */
  public enum Kinds {
    SOUND,
    BAD,
    ALL;

    public boolean includes(boolean isSound) {
      return this == ALL || isSound == (this == SOUND);
    }
  }

  /** Which of a game's positions EPD gives. */
  public enum Plies {
    LAST,
    ALL
  }

  /** What comes before the first game. */
  public String heading() {
    return format == Format.CSV ? CsvGames.heading(matchFields) : "";
  }

  /** The names of the columns that only the database needs. */
  public static List<String> internalColumns() {
    return JsonGames.INTERNAL.stream().map(Column::id).toList();
  }

  /** A writer of these games, which appends to this text. */
  public GameWriter writer(SelectedRows games, Originals originals, People people, Utf8Buffer out)
      throws IOException {
    return switch (format) {
      case PGN -> {
        GameWriter pgn =
            isStandard
                ? new StandardGames(games.rows(), originals, people, out)
                : new PgnGames(games.rows(), notation, originals, out)::write;
        yield matchFields.isEmpty() ? pgn : new MatchTags(pgn, matchFields, games, out);
      }
      case CSV -> new CsvGames(games, this, out);
      case JSONL -> new JsonGames(games, this, originals, out);
      case EPD -> new EpdGames(games, plies, out);
      case PARQUET -> throw new IllegalStateException("Parquet is no text");
    };
  }
}
