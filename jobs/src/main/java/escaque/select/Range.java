package escaque.select;

import escaque.text.Phrase;
import escaque.text.UserError;
import java.io.Serializable;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Whole numbers from one to another, both included. */
record Range(int low, int high) implements Serializable {
  private static final int OPEN = Integer.MAX_VALUE;
  private static final Pattern BOUNDS =
      Pattern.compile("(\\d{1,9})?\\s*([-–:+]|\\.\\.)?\\s*(\\d{1,9})?");

  /** Reads {@code 10-20}, {@code 10-}, {@code -20} or {@code 10}. */
  static Range parse(String option, String text, Phrase examples) {
    Matcher bounds = BOUNDS.matcher(text.strip());
    if (bounds.matches()) {
      String low = bounds.group(1);
      String high = bounds.group(3);
      String sign = bounds.group(2);
      boolean isSingle = sign == null && low != null && high == null;
      boolean isSpan = sign != null && (high == null ? low != null : !sign.equals("+"));
      int from = low == null ? 0 : Integer.parseInt(low);
      int to = isSingle ? from : high == null ? OPEN : Integer.parseInt(high);
      if ((isSingle || isSpan) && from <= to) {
        return new Range(from, to);
      }
    }
    throw new UserError(
        Phrase.of(
            "{0} takes a range such as {1}, not '{2}'",
            "{0} admite un intervalo como {1}, no '{2}'", option, examples, text));
  }

  boolean holds(int number) {
    return number >= low && number <= high;
  }

  Phrase description() {
    if (low == high) {
      return Phrase.of("{0}", "{0}", low);
    } else if (high == OPEN) {
      return Phrase.of("{0} or more", "{0} o más", low);
    }
    return low == 0
        ? Phrase.of("up to {0}", "hasta {0}", high)
        : Phrase.of("from {0} to {1}", "de {0} a {1}", low, high);
  }
}
