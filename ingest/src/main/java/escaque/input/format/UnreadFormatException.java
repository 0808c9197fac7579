package escaque.input.format;

import java.io.IOException;

/** A file that is sound, but from which no games can be taken. */
public final class UnreadFormatException extends IOException {
  private static final long serialVersionUID = 1;

  private final SkipReason reason;

  public UnreadFormatException(SkipReason reason) {
    this.reason = reason;
  }

  public SkipReason reason() {
    return reason;
  }
}
