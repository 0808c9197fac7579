package escaque.sql;

import escaque.rules.FenException;
import escaque.text.UserError;
import java.io.Serializable;
import java.util.Arrays;
import org.apache.spark.sql.catalyst.InternalRow;
import org.apache.spark.sql.connector.catalog.functions.BoundFunction;
import org.apache.spark.sql.connector.catalog.functions.ScalarFunction;
import org.apache.spark.sql.connector.catalog.functions.UnboundFunction;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.StructField;
import org.apache.spark.sql.types.StructType;
import org.jspecify.annotations.Nullable;

/**
 * A SQL function. It is null if an argument is, but for a start_fen, whose null has a meaning.
 *
 * @param required how many of the parameters a call must give
 */
record ChessFunction(
    String name, StructType parameters, int required, DataType resultType, Body body)
    implements UnboundFunction, ScalarFunction<@Nullable Object> {
  /** Takes and gives values as Spark SQL holds them in a row. */
  interface Body extends Serializable {
    @Nullable Object apply(InternalRow arguments);

    /** A body that remembers something between rows must not share it with another call. */
    default Body forOneCall() {
      return this;
    }
  }

  /** The types are written as in SQL. */
  static ChessFunction of(String name, String parameters, String resultType, Body body) {
    StructType types = StructType.fromDDL(parameters);
    return new ChessFunction(name, types, types.size(), DataType.fromDDL(resultType), body);
  }

  /** The same function, whose last argument may be left out. */
  ChessFunction withOptionalLast() {
    return new ChessFunction(name, parameters, required - 1, resultType, body);
  }

  @Override
  public String description() {
    return name + '(' + String.join(", ", parameters.fieldNames()) + ')';
  }

  @Override
  public BoundFunction bind(StructType arguments) {
    if (arguments.size() < required || arguments.size() > parameters.size()) {
      throw new UnsupportedOperationException("write " + description());
    }
    StructType given = new StructType(Arrays.copyOf(parameters.fields(), arguments.size()));
    return new ChessFunction(name, given, given.size(), resultType, body.forOneCall());
  }

  @Override
  public DataType[] inputTypes() {
    return Arrays.stream(parameters.fields()).map(StructField::dataType).toArray(DataType[]::new);
  }

  @Override
  public String canonicalName() {
    return "escaque." + name;
  }

  @Override
  public @Nullable Object produceResult(InternalRow arguments) {
    for (int index = 0; index < arguments.numFields(); index++) {
      if (arguments.isNullAt(index) && !parameters.fields()[index].name().equals("start_fen")) {
        return null;
      }
    }
    try {
      return body.apply(arguments);
    } catch (IllegalArgumentException e) {
      String fault = e instanceof FenException ? "a FEN is wrong: " : "";
      throw new UserError("in " + description() + ", " + fault + e.getMessage(), e);
    }
  }
}
