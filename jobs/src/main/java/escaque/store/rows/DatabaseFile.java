package escaque.store.rows;

import java.io.Serializable;

/**
 * A file of a database. It never changes, and its name is never used again.
 *
 * @param path within the database's folder
 */
public record DatabaseFile(String path, long bytes, int crc32) implements Serializable {}
