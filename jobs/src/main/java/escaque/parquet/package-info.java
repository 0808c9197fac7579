/**
 * Reads other people's Parquet files of games, through parquet-java. It is the service that {@link
 * escaque.input.format.ParquetReader} asks for, and is here because that library needs Hadoop.
 */
package escaque.parquet;
