package escaque.store.codec;

import java.util.List;
import org.apache.parquet.schema.GroupType;
import org.apache.parquet.schema.LogicalTypeAnnotation;
import org.apache.parquet.schema.MessageType;
import org.apache.parquet.schema.PrimitiveType.PrimitiveTypeName;
import org.apache.parquet.schema.Type;
import org.apache.parquet.schema.Types;

/** Columns as Parquet's types. */
final class ParquetSchema {
  private ParquetSchema() {}

  static MessageType of(List<ColumnSpec> columns) {
    return new MessageType("row", columns.stream().map(ParquetSchema::type).toList());
  }

  private static Type type(ColumnSpec column) {
    Shape shape = column.shape();
    if (!shape.isList()) {
      return type(column.name(), shape.fields().get(0).kind());
    }
    List<Type> fields = shape.fields().stream().map(f -> type(f.name(), f.kind())).toList();
    Type entry =
        shape.isStruct()
            ? new GroupType(Type.Repetition.REQUIRED, "element", fields)
            : fields.get(0);
    return Types.optionalList().element(entry).named(column.name());
  }

  private static Type type(String name, Shape.Kind kind) {
    Types.PrimitiveBuilder<? extends Type> type =
        switch (kind) {
          case FLAG -> Types.optional(PrimitiveTypeName.BOOLEAN);
          case INT -> Types.optional(PrimitiveTypeName.INT32);
          case LONG -> Types.optional(PrimitiveTypeName.INT64);
          case DOUBLE -> Types.optional(PrimitiveTypeName.DOUBLE);
          case DATE -> Types.optional(PrimitiveTypeName.INT32).as(LogicalTypeAnnotation.dateType());
          case TIMESTAMP ->
              Types.optional(PrimitiveTypeName.INT64)
                  .as(
                      LogicalTypeAnnotation.timestampType(
                          false, LogicalTypeAnnotation.TimeUnit.MICROS));
          case TEXT ->
              Types.optional(PrimitiveTypeName.BINARY).as(LogicalTypeAnnotation.stringType());
          case BYTES -> Types.optional(PrimitiveTypeName.BINARY);
        };
    return type.named(name);
  }
}
