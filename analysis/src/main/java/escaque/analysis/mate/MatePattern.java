package escaque.analysis.mate;

import escaque.text.Phrase;
import java.util.function.Predicate;

/** A named mate. {@link MatePatterns} lists them all. */
public final class MatePattern {
  private final String id;
  private final Phrase title;
  private final Phrase definition;
  private final Predicate<Mate> test;

  MatePattern(String id, Phrase title, Phrase definition, Predicate<Mate> test) {
    this.id = id;
    this.title = title;
    this.definition = definition;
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

  /** Pure, model and ideal grade a mate's economy as problemists do, and name no pattern. */
  public boolean isProblemTerm() {
    return ProblemMates.ALL.contains(this);
  }

  @Override
  public String toString() {
    return id;
  }

  boolean fits(Mate mate) {
    return test.test(mate);
  }
}
