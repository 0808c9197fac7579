package escaque.text;

import org.jspecify.annotations.Nullable;

/** A reason that the work cannot be done, in one sentence that is all the user needs to see. */
public final class UserError extends RuntimeException {
  private static final long serialVersionUID = 1L;

  private final Phrase sentence;

  public UserError(Phrase sentence) {
    this(sentence, null);
  }

  public UserError(Phrase sentence, @Nullable Throwable cause) {
    super(sentence.english(), cause);
    this.sentence = sentence;
  }

  /** A sentence in English alone, such as one that passes on a library's words. */
  public UserError(String sentence) {
    this(Phrase.same(sentence), null);
  }

  public UserError(String sentence, @Nullable Throwable cause) {
    this(Phrase.same(sentence), cause);
  }

  public Phrase sentence() {
    return sentence;
  }
}
