package escaque.store.codec;

import java.util.List;
import org.apache.parquet.column.ColumnDescriptor;

/** A column's name and type, and what its values are like, which decides their encoding. */
public record ColumnSpec(String name, Shape shape, Pattern pattern) {
  /** How values follow each other. */
  public enum Pattern {
    /** Worth trying a dictionary. */
    REPEATING,
    /** Whole numbers that are close to the one before, stored as differences. */
    RISING,
    /** Stored as they are, in large pages. */
    UNIQUE
  }

  /** One leaf, or a leaf for each field of a struct. */
  List<ColumnDescriptor> leaves() {
    return ParquetSchema.of(List.of(this)).getColumns();
  }
}
