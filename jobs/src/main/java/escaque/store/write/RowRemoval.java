package escaque.store.write;

import escaque.console.Console;
import escaque.store.rows.GameFileWriter;
import escaque.store.rows.Slice;
import escaque.store.table.Change;
import escaque.store.table.DataFile;
import escaque.store.table.Database;
import escaque.store.table.Source;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;

/** Takes the rows of some sources out of a change. Only files that hold them are rewritten. */
public final class RowRemoval {
  private RowRemoval() {}

  /** Call this while the change's state still lists the sources. */
  public static void remove(Change change, BitSet removed, Console console) {
    if (removed.isEmpty()) {
      return;
    }
    Database state = change.state();
    BitSet staying = Source.ids(state.sources());
    staying.andNot(removed);
    FileAssembly.Omission omission = (slice, shift) -> rows -> removed.get(rows.sourceId());
    List<DataFile> dropped = new ArrayList<>();
    List<DataFile> added = new ArrayList<>();
    List<FileAssembly.Transfer> transfers = new ArrayList<>();
    for (DataFile file : state.dataFiles()) {
      if (file.rowGroups().stream().noneMatch(group -> group.hasAnyOf(removed))) {
        continue;
      }
      dropped.add(file);
      List<Slice> kept =
          file.slices(state.files()).stream()
              .filter(slice -> slice.group().hasAnyOf(staying))
              .toList();
      if (state.isHarmed(file) && !kept.isEmpty()) {
        // It stays listed, so that its other sources are still known to be harmed.
        added.add(
            new DataFile(
                file.file(),
                kept.stream().map(slice -> slice.group().withDuplicates(null)).toList(),
                true));
      } else {
        for (Slice slice : kept) {
          transfers.add(
              new FileAssembly.Transfer(
                  slice,
                  GameFileWriter.Shift.NONE,
                  slice.group().hasAnyOf(removed) ? omission : null,
                  false));
        }
      }
    }
    transfers.sort(Comparator.comparingLong(transfer -> transfer.slice().firstId()));
    FileAssembly assembly = new FileAssembly(change.staging(), FileAssembly.USUAL_FILE_BYTES);
    added.addAll(FileAssembly.files(assembly.write("0-", transfers, console)));
    change.replaceFiles(dropped, added);
  }
}
