package escaque.store.schema;

import escaque.store.codec.Shape;
import java.util.List;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.sql.types.StructType;

/** The columns as Spark SQL sees them. */
public final class SparkSchema {
  private SparkSchema() {}

  public static StructType of(List<Column> columns) {
    StructType schema = new StructType();
    for (Column column : columns) {
      schema = schema.add(column.id(), type(column.shape()));
    }
    return schema;
  }

  private static DataType type(Shape shape) {
    StructType struct = new StructType();
    for (Shape.Field field : shape.fields()) {
      struct = struct.add(field.name(), type(field.kind()));
    }
    DataType entry = shape.isStruct() ? struct : struct.fields()[0].dataType();
    return shape.isList() ? DataTypes.createArrayType(entry) : entry;
  }

  private static DataType type(Shape.Kind kind) {
    return switch (kind) {
      case FLAG -> DataTypes.BooleanType;
      case INT -> DataTypes.IntegerType;
      case LONG -> DataTypes.LongType;
      case DOUBLE -> DataTypes.DoubleType;
      case DATE -> DataTypes.DateType;
      case TIMESTAMP -> DataTypes.TimestampNTZType;
      case TEXT -> DataTypes.StringType;
      case BYTES -> DataTypes.BinaryType;
    };
  }
}
