/**
 * The import. {@link escaque.importer.NewInputs} finds which inputs add something, {@link
 * escaque.importer.PartWriter}'s tasks turn their splits into Parquet parts, and {@link
 * escaque.importer.BatchImport} numbers the games, has the final files written, and commits.
 */
package escaque.importer;
