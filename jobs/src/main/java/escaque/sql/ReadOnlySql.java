package escaque.sql;

import escaque.spark.SqlErrors;
import escaque.text.Phrase;
import escaque.text.UserError;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.apache.spark.sql.Column;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.catalyst.parser.ParseException;
import org.apache.spark.sql.catalyst.parser.ParserInterface;
import org.apache.spark.sql.catalyst.plans.logical.DescribeColumn;
import org.apache.spark.sql.catalyst.plans.logical.DescribeFunction;
import org.apache.spark.sql.catalyst.plans.logical.DescribeRelation;
import org.apache.spark.sql.catalyst.plans.logical.DropView;
import org.apache.spark.sql.catalyst.plans.logical.LogicalPlan;
import org.apache.spark.sql.catalyst.plans.logical.ScriptTransformation;
import org.apache.spark.sql.catalyst.plans.logical.ShowColumns;
import org.apache.spark.sql.catalyst.plans.logical.ShowFunctions;
import org.apache.spark.sql.catalyst.plans.logical.ShowTables;
import org.apache.spark.sql.catalyst.plans.logical.ShowViews;
import org.apache.spark.sql.execution.command.CreateViewCommand;
import org.apache.spark.sql.execution.command.DescribeQueryCommand;
import org.apache.spark.sql.execution.command.ExplainCommand;
import org.apache.spark.sql.execution.datasources.CreateTempViewUsing;
import org.apache.spark.sql.functions;
import org.jspecify.annotations.Nullable;
import scala.Product;

/**
 * Parses a user's SQL, and refuses all that could write a file, run a program or change a setting.
 * Spark runs a command as soon as it is analysed, so this must come first. What is allowed is
 * listed, so a statement that a later Spark adds is refused too.
 */
public final class ReadOnlySql {
  /** These describe something, or name a query for the rest of the session. */
  private static final Set<Class<?>> HARMLESS_COMMANDS =
      Set.of(
          DescribeRelation.class,
          DescribeColumn.class,
          DescribeFunction.class,
          DescribeQueryCommand.class,
          ShowTables.class,
          ShowViews.class,
          ShowColumns.class,
          ShowFunctions.class,
          // Only temporary views are parsed into these two, and there are no others to drop.
          CreateViewCommand.class,
          CreateTempViewUsing.class,
          DropView.class);

  private static final Pattern BEFORE_EXPLAINED =
      Pattern.compile("(?i)^EXPLAIN\\b\\s*(?:LOGICAL|FORMATTED|EXTENDED|CODEGEN|COST)?");

  private ReadOnlySql() {}

  /**
   * The plans of a script's statements, not yet analysed. Semicolons part them.
   *
   * @throws UserError if any is no SQL, or does more than read
   */
  public static List<LogicalPlan> statements(SparkSession session, String script) {
    ParserInterface parser = session.sessionState().sqlParser();
    // A BEGIN block has semicolons of its own, and is refused whole.
    boolean isBlock = org.apache.spark.sql.catalyst.util.StringUtils.isSqlScript(script);
    List<String> statements = isBlock ? List.of(script) : SqlScript.of(script).statements();
    return statements.stream().map(sql -> statement(parser, sql)).toList();
  }

  private static LogicalPlan statement(ParserInterface parser, String sql) {
    LogicalPlan plan;
    try {
      plan = parser.parsePlan(sql);
    } catch (ParseException e) {
      throw mistake(SqlErrors.QUERY_FAILED, e);
    }
    if (plan instanceof ExplainCommand explain) {
      // Spark would explain any statement, and runs some of them to do so.
      String explained = BEFORE_EXPLAINED.matcher(sql).replaceFirst("");
      plan = new ExplainCommand(query(parser, explained), explain.mode());
    } else if (!HARMLESS_COMMANDS.contains(plan.getClass())) {
      plan = query(parser, sql);
    }
    refusePrograms(plan);
    return plan;
  }

  /**
   * The condition of {@code --where}, for a {@link ChessSession}.
   *
   * @throws UserError if it is no SQL, or does more than read
   */
  public static Column condition(SparkSession session, String sql) {
    try {
      refusePrograms(session.sessionState().sqlParser().parseExpression(sql));
    } catch (ParseException e) {
      throw mistake(Phrase.same("--where"), e);
    }
    return functions.expr(sql);
  }

  /** Whether a parsed plan has a node of a kind anywhere, in subqueries and WITH clauses too. */
  public static boolean contains(@Nullable Object parsed, Class<?> kind) {
    if (kind.isInstance(parsed)) {
      return true;
    } else if (parsed instanceof scala.collection.Iterable<?> parts) {
      return parts.exists(part -> contains(part, kind));
    }
    return parsed instanceof Product node
        && node.productIterator().exists(part -> contains(part, kind));
  }

  static UserError refusal(Phrase reason) {
    return new UserError(
        Phrase.of("only queries are run, and {0}", "solo se ejecutan consultas, y {0}", reason));
  }

  /** Spark's grammar of a query has no INSERT, not even after a WITH or a FROM. */
  private static LogicalPlan query(ParserInterface parser, String sql) {
    try {
      return parser.parseQuery(sql);
    } catch (ParseException e) {
      String statement = StringUtils.abbreviate(StringUtils.normalizeSpace(sql), 50);
      throw refusal(
          Phrase.of(
              "`{0}` is not one; to save a result, use --out FILE",
              "`{0}` no lo es; para guardar un resultado, use --out FILE", statement));
    }
  }

  private static void refusePrograms(Object parsed) {
    if (contains(parsed, ScriptTransformation.class)) {
      throw refusal(
          new Phrase("TRANSFORM would start another program", "TRANSFORM iniciaría otro programa"));
    }
  }

  private static UserError mistake(Phrase subject, ParseException failure) {
    SqlErrors.throwIfExplained(subject, failure);
    return new UserError(subject.plus(Phrase.same(": " + failure.getMessage())), failure);
  }
}
