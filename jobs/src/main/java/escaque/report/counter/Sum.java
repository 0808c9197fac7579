package escaque.report.counter;

/** One number. */
public final class Sum implements Counter {
  private static final long serialVersionUID = 1L;

  private long value;

  public void add(long amount) {
    value += amount;
  }

  public long value() {
    return value;
  }

  @Override
  public void merge(Counter other) {
    value += ((Sum) other).value;
  }
}
