package escaque.output;

import escaque.console.OutputFile;
import escaque.console.OutputGuard;
import escaque.spark.HadoopStorage;
import escaque.store.fs.Folder;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.io.Serializable;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Locale;
import java.util.UUID;
import org.apache.hadoop.fs.FileContext;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Options;

/**
 * What a task needs to write in a {@link Staging} folder.
 *
 * @param output what to call the output in messages
 * @param mayRunTwice whether a task may have several attempts, which must not share a file
 */
public record StagedFiles(Folder folder, HadoopStorage storage, String output, boolean mayRunTwice)
    implements Serializable {
  /** The folder that becomes the output, if that is a folder. */
  static final String MEMBERS = "files";

  /** A name that no other attempt has. */
  public static String newName() {
    return UUID.randomUUID().toString();
  }

  /** Starts a file, which is to have a {@link #newName}. */
  public OutputFile create(String name) {
    return create(name, () -> {});
  }

  /** Starts one of the files of an output that is a folder. */
  public OutputFile createMember(String name) {
    String attempt = newName();
    return mayRunTwice
        ? create(attempt, () -> moveToMember(attempt, name))
        : create(MEMBERS + '/' + name);
  }

  /** The name, less its extension, of one of some parts. Such names sort in order. */
  public static String partName(int number, int parts) {
    int digits = Math.max(5, String.valueOf(parts).length());
    return String.format(Locale.ROOT, "part-%0" + digits + "d", number);
  }

  void moveToMember(String staged, String name) throws IOException {
    move(staged, folder.uri(MEMBERS + '/' + name));
  }

  /** Renames a staged file or folder, in place of any file of that name. */
  void move(String staged, URI to) throws IOException {
    URI from = folder.uri(staged);
    if ("file".equals(to.getScheme())) {
      Files.move(Path.of(from), Path.of(to), StandardCopyOption.ATOMIC_MOVE);
      return;
    }
    var source = new org.apache.hadoop.fs.Path(from);
    var target = new org.apache.hadoop.fs.Path(to);
    FileSystem files = storage.fileSystem(source);
    if (!files.rename(source, target)) {
      FileContext.getFileContext(to, files.getConf())
          .rename(source, target, Options.Rename.OVERWRITE);
    }
  }

  public void deleteMember(String name) throws IOException {
    folder.delete(MEMBERS + '/' + name);
  }

  private OutputFile create(String name, Closeable publish) {
    try {
      OutputStream out = folder.create(name);
      Closeable finish =
          () -> {
            out.close();
            publish.close();
          };
      return new OutputFile(output, out, finish, out);
    } catch (IOException e) {
      throw OutputGuard.cannotWrite(output, e);
    }
  }
}
