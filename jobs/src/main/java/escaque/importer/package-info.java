/**
 * The import: {@link escaque.importer.Triage} finds which inputs are new, Spark tasks turn their
 * splits into Parquet parts, and the driver copies each part into a volume as it arrives.
 */
package escaque.importer;
