/**
 * The database: a folder of Parquet files, as docs/database.md specifies it. Each file, a volume,
 * holds whole sources and lists them in its footer, so one rename adds, replaces or removes a
 * source and there is no catalogue to fall out of step.
 */
package escaque.store;
