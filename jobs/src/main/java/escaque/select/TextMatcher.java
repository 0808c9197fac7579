package escaque.select;

import static org.apache.spark.sql.functions.udf;

import java.io.Serializable;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.spark.sql.Column;
import org.apache.spark.sql.api.java.UDF1;
import org.apache.spark.sql.types.DataTypes;

/** A slow test of text that recurs, such as a name. */
interface TextMatcher extends Serializable {
  int REMEMBERED = 100_000;

  boolean passes(String text);

  /** The test of a column; null does not pass. */
  default Column on(Column column) {
    ConcurrentHashMap<String, Boolean> answers = new ConcurrentHashMap<>();
    UDF1<String, Boolean> remembering =
        text -> {
          if (answers.size() > REMEMBERED) {
            answers.clear();
          }
          return text != null && answers.computeIfAbsent(text, this::passes);
        };
    return udf(remembering, DataTypes.BooleanType).apply(column);
  }
}
