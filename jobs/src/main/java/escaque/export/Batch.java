package escaque.export;

import escaque.export.Style.Kinds;
import escaque.pgn.ReadOptions;
import escaque.select.Portion;
import escaque.store.rows.Rows;
import escaque.store.text.Originals;
import escaque.text.Utf8Buffer;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.Serializable;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.LongConsumer;

/**
 * The work of one task.
 *
 * @param options those of the sources that were imported with any
 */
record Batch(
    int number,
    UUID shortcut,
    List<Portion> portions,
    Style style,
    Blocks blocks,
    Map<Integer, ReadOptions> options)
    implements Serializable {
  /** Small enough to stay in the processor's cache until it is packed. */
  private static final int TEXT_BYTES = 96 << 10;

  /** Packed text. */
  @SuppressWarnings("ArrayRecordComponent") // Blocks are never compared.
  record Block(byte[] bytes, Tally tally, Seams seams) implements Serializable {}

  Block write(LongConsumer progress) throws IOException {
    ByteArrayOutputStream block = new ByteArrayOutputStream();
    Tally tally = Tally.NONE;
    Seams seams = new Seams();
    try (OutputStream out = Shortcut.before(blocks.pack(block), shortcut, number)) {
      for (Portion portion : portions) {
        tally = tally.plus(write(portion, seams, out));
        progress.accept(portion.games());
      }
    }
    return new Block(block.toByteArray(), tally, seams);
  }

  private Tally write(Portion portion, Seams seams, OutputStream out) throws IOException {
    long written = 0;
    long folded = 0;
    long leftOut = 0;
    Utf8Buffer text = new Utf8Buffer();
    try (Rows rows = portion.slice().open()) {
      GameWriter writer = style.writer(rows, new Originals(rows, options), text);
      while (rows.next()) {
        if (!portion.contains(rows.id())) {
          continue;
        }
        if (style.kinds() != Kinds.ALL && rows.isSound() != (style.kinds() == Kinds.SOUND)) {
          leftOut++;
        } else if (portion.isDuplicate(rows.id())) {
          folded++;
        } else {
          written++;
          int start = text.length();
          writer.write();
          if (style.format() == Style.Format.PGN) {
            seams.add(text, start, rows.isValid());
          }
        }
        if (text.length() > TEXT_BYTES) {
          text.writeTo(out);
          text.clear();
        }
      }
    }
    text.writeTo(out);
    return new Tally(written, folded, leftOut);
  }
}
