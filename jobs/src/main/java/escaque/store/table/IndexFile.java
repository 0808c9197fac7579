package escaque.store.table;

import escaque.store.rows.DatabaseFile;
import java.io.Serializable;

/**
 * A file of the index by which a new game finds its copies, with the range of its keys and games.
 */
public record IndexFile(
    DatabaseFile file, long entries, long firstKey, long lastKey, int firstSource, int lastSource)
    implements Serializable {}
