package escaque.spark;

import escaque.text.Phrase;
import escaque.text.UserError;
import java.util.Set;
import java.util.regex.Pattern;
import org.apache.spark.SparkException;
import org.apache.spark.SparkThrowable;

/** Spark's complaints about a user's SQL, cut down to what that user can act on. */
public final class SqlErrors {
  public static final Phrase QUERY_FAILED =
      new Phrase("the query failed", "la consulta ha fallado");

  private static final Pattern NOISE =
      Pattern.compile(
          "^\\[[A-Z0-9_.]+\\] |;? ?SQLSTATE.*|; line \\d+ pos \\d+;?| If necessary set .*"
              + "| Verify the spelling .*| on search path .*");
  private static final Set<String> DAMAGE =
      Set.of("FAILED_READ_FILE.NO_HINT", "FAILED_READ_FILE.CANNOT_READ_FILE_FOOTER");

  private SqlErrors() {}

  /** Throws a {@link UserError} if the failure is the SQL's fault or a file's. */
  public static void throwIfExplained(Phrase subject, Throwable failure) {
    for (Throwable cause = failure; cause != null; cause = cause.getCause()) {
      if (cause instanceof SparkException task
          && DAMAGE.contains(String.valueOf(task.getCondition()))) {
        throw new UserError(
            Phrase.of(
                "{0} is damaged or unreadable",
                "{0} está dañado o no se puede leer",
                String.valueOf(task.getMessageParameters().get("path"))),
            failure);
      }
      // Any other SparkException only wraps what went wrong in a task.
      if (cause instanceof SparkThrowable && !(cause instanceof SparkException)) {
        String first = String.valueOf(cause.getMessage()).strip().lines().findFirst().orElse("");
        throw new UserError(
            Phrase.of("{0}: {1}", "{0}: {1}", subject, NOISE.matcher(first).replaceAll("")),
            failure);
      }
    }
  }
}
