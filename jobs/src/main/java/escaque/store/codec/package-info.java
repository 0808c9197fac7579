/**
 * Parquet's pages, written and read a page at a time, which halves the time of an import. The
 * library writes the file around them. Nothing here knows chess; start at {@link
 * escaque.store.codec.TableWriter} and {@link escaque.store.codec.RowGroupReader}.
 */
package escaque.store.codec;
