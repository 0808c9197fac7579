package escaque.text;

import org.jspecify.annotations.Nullable;

/** A reason that the work cannot be done, in one sentence that is all the user needs to see. */
public final class UserError extends RuntimeException {
  private static final long serialVersionUID = 1L;

  public UserError(String sentence) {
    super(sentence);
  }

  public UserError(String sentence, @Nullable Throwable cause) {
    super(sentence, cause);
  }
}
