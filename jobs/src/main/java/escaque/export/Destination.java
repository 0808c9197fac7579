package escaque.export;

import static java.nio.charset.StandardCharsets.UTF_8;

import escaque.console.Console;
import escaque.console.OutputFile;
import escaque.output.Outputs;
import java.io.ByteArrayOutputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import org.apache.commons.io.output.CloseShieldOutputStream;

/** Where an export goes. A file appears, or replaces an older one, only when it is finished. */
public final class Destination implements Closeable {
  private final Blocks blocks;
  private final OutputStream out;
  private final OutputFile file;

  /** Standard output, or a file on any file system, packed as the ending of its name says. */
  public Destination(String name, Style.Format format, Console console) throws IOException {
    this.file = Outputs.open(name, console, List.of());
    this.blocks = new Blocks(name.substring(name.lastIndexOf('/') + 1), format);
    this.out = blocks.open(CloseShieldOutputStream.wrap(file.stream()));
  }

  Blocks blocks() {
    return blocks;
  }

  /** Where text that needs no unpacking goes. */
  OutputStream stream() {
    return out;
  }

  void write(byte[] block) throws IOException {
    blocks.deliver(block, out);
  }

  /** Writes text of the driver's own as a block. */
  void write(String text) throws IOException {
    ByteArrayOutputStream block = new ByteArrayOutputStream();
    try (OutputStream packed = blocks.pack(block)) {
      packed.write(text.getBytes(UTF_8));
    }
    write(block.toByteArray());
  }

  void finish() throws IOException {
    out.close();
    file.commit();
  }

  @Override
  public void close() throws IOException {
    file.close();
  }
}
