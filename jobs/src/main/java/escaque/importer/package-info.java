/**
 * The import. {@link escaque.importer.Importer} runs it and commits. {@link
 * escaque.importer.NewInputs} finds which inputs add something, {@link
 * escaque.importer.PartWriter}'s tasks turn their splits into Parquet parts, and {@link
 * escaque.importer.BatchImport} numbers the games and has the final files written.
 */
package escaque.importer;
