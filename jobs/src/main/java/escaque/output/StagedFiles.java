package escaque.output;

import escaque.console.OutputFile;
import escaque.console.OutputGuard;
import escaque.store.fs.Folder;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.io.Serializable;
import java.util.Locale;
import java.util.UUID;

/**
 * What a task needs to write in a {@link Staging} folder.
 *
 * @param output what to call the output in messages
 * @param mayRunTwice whether a task may have several attempts, which must not share a file
 */
public record StagedFiles(Folder folder, String output, boolean mayRunTwice)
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
    folder.move(staged, MEMBERS + '/' + name);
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
