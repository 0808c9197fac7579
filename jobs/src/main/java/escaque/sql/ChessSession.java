package escaque.sql;

import escaque.spark.Engine;
import escaque.text.Phrase;
import java.util.Set;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.catalyst.FunctionIdentifier;
import org.apache.spark.sql.catalyst.analysis.FunctionRegistry;
import org.apache.spark.sql.catalyst.expressions.CallMethodViaReflection;
import org.apache.spark.sql.catalyst.expressions.ExpressionInfo;
import org.apache.spark.sql.catalyst.expressions.TryReflect;
import scala.jdk.javaapi.CollectionConverters;

/** Sessions in which a user's SQL may run: they know the chess functions, and call no Java. */
public final class ChessSession {
  /** The session's current catalog, so that its functions need no prefix. */
  private static final String CATALOG = "chess";

  private static final Set<String> REFLECTION =
      Set.of(CallMethodViaReflection.class.getName(), TryReflect.class.getName());

  private ChessSession() {}

  /** A new session. Pass a user's text through {@link ReadOnlySql} before it runs there. */
  public static SparkSession start() {
    return start(ChessCatalog.class);
  }

  /** The same, with a catalog that also holds tables. */
  public static SparkSession start(Class<? extends ChessCatalog> catalog) {
    SparkSession session = Engine.session().newSession();
    // Spark looks for a catalog in the settings of the thread's active session.
    SparkSession.setActiveSession(session);
    session.conf().set("spark.sql.catalog." + CATALOG, catalog.getName());
    // Otherwise `${env:NAME}` is replaced even between quotes.
    session.conf().set("spark.sql.variable.substitute", false);
    session.catalog().setCurrentCatalog(CATALOG);
    refuseReflection(session.sessionState().functionRegistry());
    return session;
  }

  /** A parsed plan need not show a function's name, since IDENTIFIER() can compute it. */
  private static void refuseReflection(FunctionRegistry functions) {
    for (FunctionIdentifier id : CollectionConverters.asJava(functions.listFunction())) {
      ExpressionInfo info = functions.lookupFunction(id).get();
      if (REFLECTION.contains(String.valueOf(info.getClassName()))) {
        functions.registerFunction(
            id,
            info,
            arguments -> {
              throw ReadOnlySql.refusal(
                  Phrase.of(
                      "{0}() can call any Java method",
                      "{0}() puede llamar a cualquier método de Java", id.funcName()));
            });
      }
    }
  }
}
