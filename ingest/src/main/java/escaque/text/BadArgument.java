package escaque.text;

/** Text that a user typed and that cannot be used. The caller says where it was typed. */
public final class BadArgument extends IllegalArgumentException {
  private static final long serialVersionUID = 1L;

  private final Phrase reason;

  public BadArgument(Phrase reason) {
    super(reason.english());
    this.reason = reason;
  }

  public Phrase reason() {
    return reason;
  }
}
