package escaque.spark;

import escaque.text.UserError;
import java.util.Set;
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
  private static final Set<String> DAMAGE =
      Set.of("FAILED_READ_FILE.NO_HINT", "FAILED_READ_FILE.CANNOT_READ_FILE_FOOTER");

  private SqlErrors() {}

  /** Null if the failure is neither the SQL's fault nor a file's. */
  public static @Nullable UserError explain(String subject, Throwable failure) {
    for (Throwable cause = failure; cause != null; cause = cause.getCause()) {
      if (cause instanceof SparkException task
          && DAMAGE.contains(String.valueOf(task.getCondition()))) {
        return new UserError(
            task.getMessageParameters().get("path") + " is damaged or unreadable", failure);
      }
      // Any other SparkException only wraps what went wrong in a task.
      if (cause instanceof SparkThrowable && !(cause instanceof SparkException)) {
        String first = String.valueOf(cause.getMessage()).strip().lines().findFirst().orElse("");
        return new UserError(subject + ": " + NOISE.matcher(first).replaceAll(""), failure);
      }
    }
    return null;
  }
}
