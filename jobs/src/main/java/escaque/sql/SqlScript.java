package escaque.sql;

import java.util.ArrayList;
import java.util.List;
import org.antlr.v4.runtime.CharStream;
import org.antlr.v4.runtime.CharStreams;
import org.antlr.v4.runtime.Token;
import org.antlr.v4.runtime.misc.Interval;
import org.apache.spark.sql.catalyst.parser.SqlBaseLexer;
import org.apache.spark.sql.catalyst.parser.UpperCaseCharStream;

/**
 * A text cut at the semicolons that are in no string or comment, as Spark's own lexer finds them.
 *
 * @param isComplete whether the last statement has its semicolon
 */
public record SqlScript(List<String> statements, boolean isComplete) {
  public static SqlScript of(String script) {
    CharStream text = new UpperCaseCharStream(CharStreams.fromString(script));
    SqlBaseLexer lexer = new SqlBaseLexer(text);
    lexer.removeErrorListeners();
    List<String> statements = new ArrayList<>();
    int start = -1;
    for (Token token = lexer.nextToken(); token.getType() != Token.EOF; token = lexer.nextToken()) {
      // The numbers of the kinds of token differ between versions of Spark.
      if (token.getText().equals(";")) {
        if (start >= 0) {
          statements.add(text.getText(Interval.of(start, token.getStartIndex() - 1)));
        }
        start = -1;
      } else if (start < 0
          && (token.getChannel() == Token.DEFAULT_CHANNEL
              || lexer.has_unclosed_bracketed_comment)) {
        start = token.getStartIndex();
      }
    }
    if (start >= 0) {
      statements.add(text.getText(Interval.of(start, text.size() - 1)));
    }
    return new SqlScript(statements, start < 0);
  }
}
