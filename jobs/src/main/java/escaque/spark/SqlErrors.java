package escaque.spark;

import java.util.regex.Pattern;
import org.apache.spark.SparkException;
import org.apache.spark.SparkThrowable;
import org.jspecify.annotations.Nullable;

/** Spark's complaints about a user's SQL, cut down to what that user can act on. */
public final class SqlErrors {
  private static final Pattern NOISE =
      Pattern.compile(
          "^\\[[A-Z0-9_.]+\\] |;? ?SQLSTATE.*|; line \\d+ pos \\d+;?| If necessary set .*"
              + "| Verify the spelling .*| on search path .*");

  private SqlErrors() {}

  /** Null if the failure is not the SQL's fault. */
  public static @Nullable String reason(Throwable failure) {
    for (Throwable cause = failure; cause != null; cause = cause.getCause()) {
      // A SparkException only wraps what went wrong in a task.
      if (cause instanceof SparkThrowable && !(cause instanceof SparkException)) {
        String first = String.valueOf(cause.getMessage()).strip().lines().findFirst().orElse("");
        return NOISE.matcher(first).replaceAll("");
      }
    }
    return null;
  }
}
