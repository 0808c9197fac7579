package escaque.input.format;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import escaque.input.packing.Packing;
import escaque.input.packing.PeekedStream;
import java.io.IOException;
import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Pattern;
import org.apache.commons.io.input.BOMInputStream;

/** Tells CSV and JSON from other text that has no PGN tag near its start, and opens them. */
public final class TextFormats {
  private static final int SAMPLE_LENGTH = 64 << 10;
  private static final Pattern JSON_START =
      Pattern.compile("\\s*+(\\[\\s*+\"\\[|(\\[\\s*+)?\\{\\s*+\"[^\"]*+\"\\s*+:)");
  private static final Pattern TWO_OBJECT_LINES =
      Pattern.compile(
          "\\s*+\\{(?!\\s*\"(games|partidas|data)\")[^\\r\\n]*+(?<![\\[{])\\r*+\\n\\s*+(?<=\\n)\\{");
  private static final Pattern SCORE_START = Pattern.compile("\\s*+1\\s*+\\.");

  private TextFormats() {}

  /**
   * The rows of a text in one of these formats.
   *
   * @param charset that in which the game reader expects text that has been decoded
   */
  public static RowText open(FileFormat format, PeekedStream text, Charset charset)
      throws IOException {
    if (format == FileFormat.CSV) {
      CsvTable.Layout layout = Objects.requireNonNull(CsvTable.layoutOf(sample(text)));
      return new RowText(
          new CsvTable(BOMInputStream.builder().setInputStream(text).get(), layout), ISO_8859_1);
    }
    return format == FileFormat.JSON
        ? new RowText(new JsonDocument(text), charset)
        : JsonLines.open(text, charset);
  }

  static FileFormat of(PeekedStream text, String extension) throws UnreadFormatException {
    byte[] head = sample(text);
    String start = new String(head, ISO_8859_1);
    if (FileFormat.hasTagLine(head)) {
      return FileFormat.TEXT;
    }
    boolean isNamedLines = extension.equals("ndjson") || extension.equals("jsonl");
    boolean isNamedJson = (isNamedLines || extension.equals("json")) && start.contains("\":");
    if (isNamedJson || JSON_START.matcher(start).lookingAt()) {
      String lower = start.toLowerCase(Locale.ROOT);
      if (!lower.contains("\"[event ")
          && ColumnNames.ofMoves().stream().noneMatch(name -> lower.contains('"' + name + '"'))) {
        throw new UnreadFormatException(SkipReason.JSON_WITHOUT_MOVES);
      }
      boolean hasLines = isNamedLines && !JSON_START.matcher(start).lookingAt();
      return hasLines || TWO_OBJECT_LINES.matcher(start).lookingAt()
          ? FileFormat.JSON_LINES
          : FileFormat.JSON;
    }
    boolean isNamedTable =
        (extension.equals("csv") || extension.equals("tsv"))
            && !start.isBlank()
            && !SCORE_START.matcher(start).lookingAt();
    CsvTable.Layout layout = CsvTable.layoutOf(head);
    // One known word between commas may be chance, as in the heading of a typed game.
    if (!isNamedTable
        && (layout == null
            || !(layout.header().knownColumns() > 1 || isOneWordPerCell(layout.header())))) {
      return FileFormat.TEXT;
    }
    TableHeader.require(layout == null ? null : layout.header());
    return FileFormat.CSV;
  }

  private static boolean isOneWordPerCell(TableHeader header) {
    return header.cells().size() > 1
        && header.cells().stream().noneMatch(cell -> cell.contains(" "));
  }

  /** The start of a text, less any byte order mark. */
  private static byte[] sample(PeekedStream text) {
    byte[] head = text.head(SAMPLE_LENGTH);
    return Packing.hasAt(head, 0, "\u00ef\u00bb\u00bf")
        ? Arrays.copyOfRange(head, 3, head.length)
        : head;
  }
}
