package escaque.analysis.mate;

import escaque.text.Phrase;
import java.util.function.Predicate;

/** A named mate. {@link MatePatterns} lists them all. */
public final class MatePattern {
  private final String id;
  private final Phrase title;
  private final Phrase definition;
  private final String example;
  private final Predicate<Mate> test;

  /** The example is moves, or a FEN, or a FEN, a semicolon and moves. */
  MatePattern(String id, Phrase title, Phrase definition, String example, Predicate<Mate> test) {
    this.id = id;
    this.title = title;
    this.definition = definition;
    this.example = example;
    this.test = test;
  }

  public String id() {
    return id;
  }

  public Phrase title() {
    return title;
  }

  public Phrase definition() {
    return definition;
  }

  /** A game that ends in this mate; it has no moves if the final position says it all. */
  public String examplePgn() {
    return pgnOf(example);
  }

  @Override
  public String toString() {
    return id;
  }

  boolean fits(Mate mate) {
    return test.test(mate);
  }

  static String pgnOf(String example) {
    if (!example.contains("/")) {
      return example + " *\n";
    }
    String[] fenAndMoves = (example + ";").split(";", -1);
    String fen =
        fenAndMoves[0] + " - - 0 1".substring(2 * (fenAndMoves[0].split(" ", -1).length - 2));
    return "[FEN \"" + fen + "\"]\n\n" + (fenAndMoves[1] + " *\n").stripLeading();
  }
}
