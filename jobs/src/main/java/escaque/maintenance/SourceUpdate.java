package escaque.maintenance;

import escaque.console.Console;
import escaque.duplicates.DuplicateSearch;
import escaque.store.table.Change;
import escaque.store.table.DataFile;
import escaque.store.table.DatabaseWriter;
import escaque.store.table.Source;
import escaque.store.write.RowRemoval;
import java.io.IOException;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Adds, removes and supersedes sources in one change, and keeps its duplicates true. */
public final class SourceUpdate {
  private final Change change;
  private final Console console;
  private final BitSet wasSuperseded;
  private final BitSet removed = new BitSet();
  private final BitSet arrived = new BitSet();

  public SourceUpdate(Change change, Console console) {
    this.change = change;
    this.console = console;
    this.wasSuperseded = change.state().supersededIds();
  }

  /**
   * Takes sources out of a database. An older version that one of them superseded is shown again.
   */
  public static void remove(DatabaseWriter database, List<Source> sources, Console console)
      throws IOException {
    Change change = database.begin();
    SourceUpdate update = new SourceUpdate(change, console);
    for (Source source : sources) {
      update.leave(source, change.superseded().get(source.id()));
    }
    update.add(List.of(), List.of());
    update.finish();
    database.commit(change);
  }

  /** Call this before {@link #add}. */
  public void replace(Source old, Source successor) {
    leave(old, successor.id());
  }

  /** Changes the rows and the sources. Call it once. */
  public void add(List<Source> sources, List<DataFile> files) throws IOException {
    RowRemoval.remove(change, removed, console);
    change.replaceFiles(List.of(), files);
    change.replaceSources(removed, sources);
    arrived.or(Source.ids(sources));
  }

  public void supersede(Source old, Source corrected) {
    change.superseded().put(old.id(), corrected.id());
  }

  /** Finds the duplicates, after all else. */
  public void finish() {
    BitSet superseded = change.state().supersededIds();
    BitSet shownAgain = (BitSet) wasSuperseded.clone();
    shownAgain.andNot(superseded);
    shownAgain.andNot(removed);
    arrived.or(shownAgain);
    superseded.andNot(wasSuperseded);
    superseded.or(removed);
    DuplicateSearch.update(change, arrived, superseded, console);
  }

  /** What the source superseded passes to its successor, or with none is shown again. */
  private void leave(Source source, @Nullable Integer successor) {
    removed.set(source.id());
    Map<Integer, Integer> superseded = change.superseded();
    superseded.remove(source.id());
    if (successor == null) {
      superseded.values().removeIf(id -> id == source.id());
    } else {
      superseded.replaceAll((old, id) -> id == source.id() ? successor : id);
    }
  }
}
