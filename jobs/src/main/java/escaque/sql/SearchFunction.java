package escaque.sql;

import escaque.analysis.search.Match;
import escaque.analysis.search.MotifSearch;
import escaque.analysis.search.Search;
import escaque.analysis.search.SearchedGame;
import java.io.Serializable;
import java.util.function.Function;
import org.apache.spark.sql.catalyst.InternalRow;
import org.apache.spark.sql.catalyst.expressions.GenericInternalRow;
import org.apache.spark.unsafe.types.UTF8String;
import org.jspecify.annotations.Nullable;

/** A {@link Search} as the body of a function of a game, what to look for, and either_color. */
final class SearchFunction implements ChessFunction.Body {
  private static final long serialVersionUID = 1L;
  private static final String MATCH = "STRUCT<ply: INT, side: STRING, material_won: INT>";
  private static final ThreadLocal<SearchedGame> GAME = ThreadLocal.withInitial(SearchedGame::new);

  /** Reads what is to be looked for. */
  interface Parser extends Function<String, Search>, Serializable {}

  private record Parsed(UTF8String text, boolean eitherColor, Search search) {}

  private final Parser parser;
  private final boolean isTest;

  /** What is sought is nearly always a constant, so the last one is kept. */
  private transient @Nullable Parsed last;

  private SearchFunction(Parser parser, boolean isTest) {
    this.parser = parser;
    this.isTest = isTest;
  }

  /** A function that gives the match, or null. */
  static ChessFunction finding(String name, String sought, Parser parser) {
    String parameters = ChessFunctions.GAME + ", " + sought + " STRING, either_color BOOLEAN";
    return ChessFunction.of(name, parameters, MATCH, new SearchFunction(parser, false))
        .withOptionalLast();
  }

  /** A function that tells only whether there is a match. */
  static ChessFunction testing(String name, String sought, Parser parser) {
    String parameters = ChessFunctions.GAME + ", " + sought + " STRING";
    return ChessFunction.of(name, parameters, "BOOLEAN", new SearchFunction(parser, true));
  }

  @Override
  public ChessFunction.Body forOneCall() {
    return new SearchFunction(parser, isTest);
  }

  @Override
  public @Nullable Object apply(InternalRow arguments) {
    String startFen = arguments.isNullAt(0) ? null : arguments.getString(0);
    Search search = search(arguments);
    Match match = search.find(GAME.get().open(startFen, arguments.getString(1), null));
    if (isTest) {
      return match != null;
    } else if (match == null) {
      return null;
    }
    return new GenericInternalRow(
        new @Nullable Object[] {
          match.ply(),
          BoardColumn.color(match.side()),
          search instanceof MotifSearch ? Integer.valueOf(match.materialWon()) : null
        });
  }

  private Search search(InternalRow arguments) {
    UTF8String text = arguments.getUTF8String(2);
    boolean eitherColor = arguments.numFields() > 3 && arguments.getBoolean(3);
    Parsed parsed = last;
    if (parsed == null
        || !parsed.text().binaryEquals(text)
        || parsed.eitherColor() != eitherColor) {
      Search search = parser.apply(text.toString());
      parsed = new Parsed(text.copy(), eitherColor, eitherColor ? search.inEitherColor() : search);
      last = parsed;
    }
    return parsed.search();
  }
}
