package escaque.export;

import static java.nio.charset.StandardCharsets.UTF_8;

import escaque.console.OutputFile;
import escaque.input.IoErrors;
import escaque.spark.HadoopStorage;
import escaque.store.Database;
import escaque.store.Folder;
import escaque.text.UserError;
import java.io.ByteArrayOutputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.UUID;
import org.apache.commons.io.output.CloseShieldOutputStream;

/** Where an export goes. A file appears, or replaces an older one, only when it is finished. */
public final class Destination implements Closeable {
  private final Blocks blocks;
  private final OutputStream out;
  private final Closeable publish;
  private final Closeable discard;

  private Destination(Blocks blocks, OutputStream file, Closeable publish, Closeable discard)
      throws IOException {
    this.blocks = blocks;
    this.out = blocks.open(CloseShieldOutputStream.wrap(file));
    this.publish = publish;
    this.discard = discard;
  }

  /** A stream that is left open. */
  public static Destination of(OutputStream out, Style.Format format) throws IOException {
    return new Destination(new Blocks("", format), out, out::flush, () -> {});
  }

  /** A file on any file system, packed as the ending of its name says. */
  public static Destination of(String path, Style.Format format, Database database) {
    try {
      if (path.isEmpty() || path.endsWith("/")) {
        throw new IOException("it is a folder");
      }
      String local = new HadoopStorage().localPath(path);
      return local == null
          ? remote(path, format, database)
          : local(Path.of(local), format, database);
    } catch (IOException e) {
      throw new UserError("cannot write " + path + ": " + IoErrors.reason(e), e);
    }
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
    publish.close();
  }

  @Override
  public void close() throws IOException {
    discard.close();
  }

  private static Destination local(Path path, Style.Format format, Database database)
      throws IOException {
    URI root = database.folder().uri("");
    Path near = Files.isRegularFile(path) ? path : path.toAbsolutePath().resolveSibling("");
    requireOutside(
        "file".equals(root.getScheme())
            && near.toRealPath().startsWith(Path.of(root).toRealPath()));
    OutputFile file = OutputFile.createRaw(path);
    String name = String.valueOf(path.getFileName());
    return new Destination(new Blocks(name, format), file.stream(), file::commit, file::close);
  }

  private static Destination remote(String path, Style.Format format, Database database)
      throws IOException {
    int slash = path.lastIndexOf('/') + 1;
    Folder folder = Folder.at(path.substring(0, slash));
    String name = path.substring(slash);
    String root = database.folder().uri("").toString().replaceFirst("/*$", "/");
    requireOutside((folder.uri(name).normalize() + "/").startsWith(root));
    Folder.Draft draft = folder.draft(name, "." + UUID.randomUUID() + ".part");
    return new Destination(new Blocks(name, format), draft.out(), draft::publish, draft);
  }

  private static void requireOutside(boolean isInDatabase) throws IOException {
    if (isInDatabase) {
      throw new IOException("it is inside the database");
    }
  }
}
