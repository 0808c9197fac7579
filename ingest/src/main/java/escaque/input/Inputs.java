package escaque.input;

import escaque.input.Storage.StoredFile;
import escaque.input.format.FileFormat;
import escaque.input.format.OfficeFile;
import escaque.input.format.SkipReason;
import escaque.input.format.UnreadFormatException;
import escaque.input.format.Workbook;
import escaque.input.packing.Archive;
import escaque.input.packing.DamagedFileException;
import escaque.input.packing.Packing;
import escaque.text.Phrase;
import escaque.text.UserError;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.InvalidPathException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Turns the paths on a command line into inputs, in order and each once. */
public final class Inputs {
  /** The file that makes a folder a database, whose games came from other files. */
  private static final String DATABASE_MARKER = "/escaque.json";

  private final Storage storage;
  private final SkippedFiles skipped;
  private final List<Input> found = new ArrayList<>();

  private Inputs(Storage storage, SkippedFiles skipped) {
    this.storage = storage;
    this.skipped = skipped;
  }

  /**
   * A named file is taken whatever it is called. Of a folder or an archive, the files taken are
   * those that {@link FileNames} accepts.
   *
   * @param skipped is told of the others
   * @throws UserError if a path is missing or unreadable, or if there is nothing to read
   */
  public static List<Input> find(Storage storage, List<String> paths, SkippedFiles skipped) {
    Inputs inputs = new Inputs(storage, skipped);
    for (String path : paths) {
      try {
        inputs.addPath(path);
      } catch (IOException e) {
        throw new UserError(
            Phrase.of("cannot read {0}: {1}", "no se puede leer {0}: {1}", path, IoErrors.cause(e)),
            e);
      } catch (InvalidPathException e) {
        throw new UserError(
            Phrase.of("cannot read {0}: {1}", "no se puede leer {0}: {1}", path, e.getReason()), e);
      }
    }
    if (inputs.found.isEmpty()) {
      throw skipped.noGamesIn(paths);
    }
    Set<String> seen = new HashSet<>();
    inputs.found.removeIf(
        input ->
            !seen.add(
                (input.part() == null ? input.start() : input.part().index())
                    + " "
                    + input.path()));
    return inputs.found;
  }

  private void addPath(String path) throws IOException {
    int before = found.size();
    boolean isFolder = storage.isFolder(path);
    List<StoredFile> files = new ArrayList<>(storage.list(path));
    files.sort((one, other) -> one.name().compareTo(other.name()));
    List<String> databases =
        files.stream()
            .map(StoredFile::name)
            .filter(name -> name.endsWith(DATABASE_MARKER))
            .map(name -> name.substring(0, name.length() - DATABASE_MARKER.length() + 1))
            .toList();
    for (StoredFile file : files) {
      if (!isFolder) {
        addFile(new Input(file.name(), file.path(), 0, file.size(), true));
      } else if (databases.stream().anyMatch(file.name()::startsWith)) {
        skip(new SkippedFile(file.name(), SkipReason.OWN_OUTPUT));
      } else if (file.size() == StoredFile.CLOSED_FOLDER
          || FileNames.accept(file.name(), this::skip)) {
        try {
          addFile(new Input(file.name(), file.path(), 0, file.size(), false));
        } catch (IOException e) {
          skipped.addUnreadable(file.name(), e);
        }
      }
    }
    if (found.size() == before) {
      skipped.add(new SkippedFile(path, SkipReason.NO_GAMES), true);
    }
  }

  private void addFile(Input file) throws IOException {
    if (file.isStream()) {
      found.add(file);
      return;
    }
    byte[] head;
    try (InputStream in = storage.open(file.path(), 0)) {
      head = in.readNBytes(FileFormat.SIGNATURE_LENGTH);
    }
    try {
      found.addAll(partsOf(file, head));
    } catch (UnreadFormatException e) {
      skipped.add(new SkippedFile(file.name(), e.reason()), file.wasNamed());
    }
  }

  private List<Input> partsOf(Input file, byte[] head) throws IOException {
    if (FileFormat.ofBinary(head, FileNames.extension(file.name())) == FileFormat.OFFICE) {
      return sheetsOf(file);
    } else if (Packing.of(head) == Packing.ZIP) {
      return ZipMembers.of(storage, file, this::skip);
    }
    boolean isTar = Archive.isTar(head) || FileNames.isTar(file.name());
    return Archive.isSevenZip(head) || (isTar && file.size() <= SolidMembers.MAX_LISTED_TAR)
        ? SolidMembers.of(storage, file, this::skip)
        : List.of(file);
  }

  /** A document, or a workbook of one sheet, is an input under its own name. */
  private List<Input> sheetsOf(Input file) throws IOException {
    List<String> names = List.of();
    try {
      if (OfficeFile.isWorkbook(new StoredChannel(storage, file))) {
        names = new Workbook(Layers.load(storage.open(file.path(), 0))).sheetNames();
      }
    } catch (DamagedFileException e) {
      // Its reader meets the same damage, and reports it.
    }
    List<Input> sheets = new ArrayList<>();
    for (String name : names) {
      sheets.add(file.part(name, file.size(), new Input.Sheet(sheets.size())));
    }
    return sheets.size() > 1 ? sheets : List.of(file);
  }

  private void skip(SkippedFile file) {
    skipped.add(file, false);
  }
}
