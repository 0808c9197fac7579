package escaque.store.codec;

import escaque.store.schema.Column;
import java.util.List;
import org.apache.parquet.column.ColumnDescriptor;
import org.apache.parquet.schema.GroupType;
import org.apache.parquet.schema.LogicalTypeAnnotation;
import org.apache.parquet.schema.MessageType;
import org.apache.parquet.schema.PrimitiveType.PrimitiveTypeName;
import org.apache.parquet.schema.Type;
import org.apache.parquet.schema.Types;

/** The columns as Parquet stores them: each is one leaf, or a leaf for each field of a struct. */
public final class ParquetSchema {
  public static final MessageType GAMES =
      new MessageType("game", Column.ALL.stream().map(ParquetSchema::type).toList());

  private ParquetSchema() {}

  public static List<ColumnDescriptor> leaves(Column column) {
    return new MessageType("game", type(column)).getColumns();
  }

  static Column columnOf(ColumnDescriptor leaf) {
    return Column.ALL.get(GAMES.getFieldIndex(leaf.getPath()[0]));
  }

  private static Type type(Column column) {
    Shape shape = column.shape();
    if (!shape.isList()) {
      return type(column.id(), shape.fields().get(0).kind());
    }
    List<Type> fields = shape.fields().stream().map(f -> type(f.name(), f.kind())).toList();
    Type entry =
        shape.isStruct()
            ? new GroupType(Type.Repetition.REQUIRED, "element", fields)
            : fields.get(0);
    return Types.optionalList().element(entry).named(column.id());
  }

  private static Type type(String name, Shape.Kind kind) {
    Types.PrimitiveBuilder<? extends Type> type =
        switch (kind) {
          case FLAG -> Types.optional(PrimitiveTypeName.BOOLEAN);
          case INT -> Types.optional(PrimitiveTypeName.INT32);
          case LONG -> Types.optional(PrimitiveTypeName.INT64);
          case DOUBLE -> Types.optional(PrimitiveTypeName.DOUBLE);
          case DATE -> Types.optional(PrimitiveTypeName.INT32).as(LogicalTypeAnnotation.dateType());
          case TEXT ->
              Types.optional(PrimitiveTypeName.BINARY).as(LogicalTypeAnnotation.stringType());
          case BYTES -> Types.optional(PrimitiveTypeName.BINARY);
        };
    return type.named(name);
  }
}
