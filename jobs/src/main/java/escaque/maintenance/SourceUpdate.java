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
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Adds, removes and supersedes sources in one change, and keeps its duplicates true. */
public final class SourceUpdate {
  private final Change change;
  private final Console console;
  private final BitSet wasSuperseded;
  private final BitSet removed = new BitSet();
  private final BitSet arrived = new BitSet();

  /** For each removed source that has one, the source that replaces or corrects it. */
  private final Map<Integer, Integer> successors = new HashMap<>();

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
    update.removed.or(Source.ids(sources));
    update.successors.putAll(change.superseded());
    update.successors.keySet().removeIf(id -> !update.removed.get(id));
    update.add(List.of(), List.of());
    update.finish();
    database.commit(change);
  }

  /** Call this before {@link #add}. */
  public void replace(Source old, Source successor) {
    removed.set(old.id());
    successors.put(old.id(), successor.id());
  }

  /** Changes the rows and the sources. Call it once. */
  public void add(List<Source> sources, List<DataFile> files) throws IOException {
    passOnSuperseded();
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

  /** What a removed source superseded passes to its successor, or with none is shown again. */
  private void passOnSuperseded() {
    Map<Integer, Integer> superseded = change.superseded();
    superseded.keySet().removeIf(removed::get);
    superseded.replaceAll((old, id) -> lastSuccessor(id));
    superseded.values().removeIf(removed::get);
  }

  private int lastSuccessor(int id) {
    Integer next = successors.get(id);
    return next == null ? id : lastSuccessor(next);
  }
}
