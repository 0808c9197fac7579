package escaque.export;

import static java.nio.charset.StandardCharsets.UTF_8;

import escaque.console.Compression;
import escaque.export.format.Style;
import java.io.IOException;
import java.io.OutputStream;
import java.io.Serializable;
import org.apache.commons.io.output.CloseShieldOutputStream;

/**
 * How a file of this name is made of the parts that tasks write. Where its compression allows, each
 * part is packed alone, so that all cores share that work; otherwise the whole file is.
 */
public record FilePacking(String name, Style.Format format) implements Serializable {
  /** Where a task writes its part. Closing it leaves the file open. */
  OutputStream ofPart(OutputStream file) throws IOException {
    OutputStream open = CloseShieldOutputStream.wrap(file);
    return packsParts() ? whole(open) : open;
  }

  /** Where the parts are joined. Closing it leaves the file open. */
  OutputStream ofFile(OutputStream file) throws IOException {
    OutputStream open = CloseShieldOutputStream.wrap(file);
    return packsParts() ? open : whole(open);
  }

  /** For a file that one task writes alone. */
  OutputStream whole(OutputStream file) throws IOException {
    return Compression.pack(name, format.extension(), file);
  }

  /** Even an empty part is packed, since a packed file of no bytes would be a damaged one. */
  void writePart(String text, OutputStream file) throws IOException {
    try (OutputStream part = ofPart(file)) {
      part.write(text.getBytes(UTF_8));
    }
  }

  /** The same for one of the files of the folder of this name, which ends as the folder does. */
  FilePacking ofMember(String stem) {
    return new FilePacking(stem + format.extension() + Compression.ofFile(name).ending(), format);
  }

  private boolean packsParts() {
    return Compression.ofFile(name).joinsBlocks();
  }
}
