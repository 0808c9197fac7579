package escaque.text;

/** A language in which Escaque speaks. */
public enum Language {
  EN,
  ES
}
