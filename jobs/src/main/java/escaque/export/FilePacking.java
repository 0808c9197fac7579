package escaque.export;

import static java.nio.charset.StandardCharsets.UTF_8;

import escaque.console.Compression;
import escaque.export.format.Style;
import java.io.IOException;
import java.io.OutputStream;
import java.io.Serializable;
import org.apache.commons.io.output.CloseShieldOutputStream;

/**
 * How a file of this name is made of the pieces that tasks write. Where its compression allows,
 * each piece is packed apart, so that all cores share that work; otherwise the whole file is.
 */
public record FilePacking(String name, Style.Format format) implements Serializable {
  /** Where a task writes its piece. Closing it leaves the file open. */
  OutputStream ofPiece(OutputStream file) throws IOException {
    OutputStream open = CloseShieldOutputStream.wrap(file);
    return packsPieces() ? whole(open) : open;
  }

  /** Where the pieces are joined. Closing it leaves the file open. */
  OutputStream ofFile(OutputStream file) throws IOException {
    OutputStream open = CloseShieldOutputStream.wrap(file);
    return packsPieces() ? open : whole(open);
  }

  /** For a file that one task writes alone. */
  OutputStream whole(OutputStream file) throws IOException {
    return Compression.pack(name, format.extension(), file);
  }

  /** Even an empty piece is packed, since a packed file of no bytes would be a damaged one. */
  void writePiece(String text, OutputStream file) throws IOException {
    try (OutputStream piece = ofPiece(file)) {
      piece.write(text.getBytes(UTF_8));
    }
  }

  /** The same for one of the files of the folder of this name, which ends as the folder does. */
  FilePacking ofMember(String stem) {
    return new FilePacking(stem + format.extension() + Compression.ofFile(name).ending(), format);
  }

  private boolean packsPieces() {
    return Compression.ofFile(name).joinsBlocks();
  }
}
