package escaque.cli;

import escaque.console.Console;
import escaque.console.Counts;
import escaque.text.Phrase;
import escaque.text.UserError;

/** The options of the {@code db} commands whose lists may be long. */
final class ListFlags extends Flags {
  private static final int TABLE_LIMIT = 100;

  private final Flag<String> format = option("--format FORMAT", "table (the default) or csv.");
  private final Flag<Integer> limit =
      option(
          "--limit N",
          Integer.class,
          "List no more than N; 0 is all. A table has 100 by default, and CSV all.");
  private final Phrase things;

  ListFlags(Phrase things) {
    this.things = things;
  }

  boolean isCsv() {
    String name = format.or("table");
    if (!name.equalsIgnoreCase("table") && !name.equalsIgnoreCase("csv")) {
      throw new UserError(
          Phrase.of(
              "--format takes table or csv, not '{0}'",
              "--format admite table o csv, no '{0}'", name));
    }
    return name.equalsIgnoreCase("csv");
  }

  int limit() {
    int most = limit.or(isCsv() ? 0 : TABLE_LIMIT);
    if (most < 0) {
      throw new UserError(
          Phrase.of("--limit takes 0 or more, not {0}", "--limit admite 0 o más, no {0}", most));
    }
    return most == 0 ? Integer.MAX_VALUE : most;
  }

  /** Says so if the limit left some out. */
  void noteRest(long all, Console console) {
    if (all > limit()) {
      console.note(
          Phrase.of(
              "These are the first {0} of {1} {2}; --limit 0 lists all.",
              "Se muestran {0} de {1} {2}; --limit 0 da la lista completa.",
              Counts.number(limit()),
              Counts.number(all),
              things));
    }
  }
}
