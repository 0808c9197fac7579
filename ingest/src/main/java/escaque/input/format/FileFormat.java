package escaque.input.format;

import static java.nio.charset.StandardCharsets.UTF_8;

import escaque.input.packing.Packing;
import escaque.input.packing.PeekedStream;

/** What an unpacked file holds, which its first bytes show. */
public enum FileFormat {
  /** PGN, or anything else for the game reader to make of what it can. */
  TEXT,
  CSV,
  JSON,
  JSON_LINES,
  PARQUET,
  /** A .docx or .xlsx file, which is a zip archive of XML. */
  OFFICE;

  /** This many bytes identify any binary format, and nearly all PGN. */
  public static final int SIGNATURE_LENGTH = 512;

  /** Where the name of a zip archive's first member is, and before it its length. */
  private static final int ZIP_NAME_OFFSET = 30;

  private static final int ZIP_NAME_LENGTH_OFFSET = 26;

  /**
   * The binary format that starts so, or {@link #TEXT}.
   *
   * @param extension that of the file's name
   * @throws UnreadFormatException for one that is known and not read
   */
  public static FileFormat ofBinary(byte[] head, String extension) throws UnreadFormatException {
    if (Packing.hasAt(head, 0, "PK\3\4") && head.length > ZIP_NAME_OFFSET) {
      return isOffice(head, extension) ? OFFICE : TEXT;
    } else if (Packing.hasAt(head, 0, "%PDF-")) {
      throw new UnreadFormatException(SkipReason.PDF);
    } else if (Packing.hasAt(head, 0, "Rar!\u001a")) {
      throw new UnreadFormatException(SkipReason.RAR);
    } else if (Packing.hasAt(head, 0, "\u00d0\u00cf\u0011\u00e0")
        || Packing.hasAt(head, 0, "{\\rtf")) {
      throw new UnreadFormatException(SkipReason.OTHER_OFFICE);
    }
    return Packing.hasAt(head, 0, "PAR1\u0015") ? PARQUET : TEXT;
  }

  /**
   * The format of a text in an encoding that keeps ASCII as it is.
   *
   * @throws UnreadFormatException for a table or JSON with no moves in it
   */
  public static FileFormat ofText(PeekedStream text, String extension)
      throws UnreadFormatException {
    return hasTagLine(text.head(SIGNATURE_LENGTH)) ? TEXT : TextFormats.of(text, extension);
  }

  /** Whether a line starts with a PGN tag. In CSV the tag's quotes would be doubled. */
  static boolean hasTagLine(byte[] head) {
    for (int at = 0; at < head.length; at++) {
      if (head[at] == '[' && (at == 0 || head[at - 1] == '\n' || head[at - 1] == '\r')) {
        int end = at + 1;
        while (end < head.length && Character.isLetter(head[end])) {
          end++;
        }
        if (end > at + 1
            && Packing.hasAt(head, end, " \"")
            && end + 2 < head.length
            && head[end + 2] != '"') {
          return true;
        }
      }
    }
    return false;
  }

  private static boolean isOffice(byte[] head, String extension) throws UnreadFormatException {
    int length = Math.min(head[ZIP_NAME_LENGTH_OFFSET] & 0xff, head.length - ZIP_NAME_OFFSET);
    String first = new String(head, ZIP_NAME_OFFSET, length, UTF_8);
    if (first.equals("mimetype")) {
      throw new UnreadFormatException(SkipReason.OTHER_OFFICE);
    }
    boolean isPart =
        first.equals("[Content_Types].xml")
            || first.startsWith("_rels/")
            || first.startsWith("docProps/")
            || ((first.startsWith("xl/") || first.startsWith("word/"))
                && (first.endsWith(".xml") || first.endsWith(".rels")));
    return isPart || extension.equals("docx") || extension.equals("xlsx");
  }
}
