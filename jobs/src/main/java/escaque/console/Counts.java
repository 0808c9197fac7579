package escaque.console;

import java.util.Locale;

/** Numbers in English summaries of work. */
public final class Counts {
  private Counts() {}

  /** As in "1 game" and "1,200 games". */
  public static String count(long number, String noun) {
    return grouped(number) + ' ' + noun + (number == 1 ? "" : "s");
  }

  public static String grouped(long number) {
    return String.format(Locale.ROOT, "%,d", number);
  }
}
