package escaque.report.figures;

import escaque.text.Phrase;

/** A cell with an id that programs can rely on and a name for people. */
public record Label(String id, Phrase name) {
  public static final Label UNKNOWN = of("unknown", "Unknown", "Sin dato");

  public static Label of(String id, String english, String spanish) {
    return new Label(id, new Phrase(english, spanish));
  }

  /** A label that reads the same in every language. */
  public static Label of(String id) {
    return of(id, id, id);
  }
}
