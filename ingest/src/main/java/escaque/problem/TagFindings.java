package escaque.problem;

/** The findings about tags that say what cannot be true. */
public final class TagFindings {
  private TagFindings() {}

  public static Finding impossibleDate(String text) {
    return Finding.of(
            Code.IMPOSSIBLE_DATE,
            "no game was played on `{0}`",
            "ninguna partida se jugó el `{0}`",
            text)
        .withHelp(
            "write it as `2025.02.28`, with `??` for what is not known",
            "escríbala como `2025.02.28`, con `??` en lo que no se sepa");
  }

  public static Finding impossibleRating(String text) {
    return Finding.of(
            Code.IMPOSSIBLE_RATING,
            "no player is rated `{0}`",
            "ningún jugador tiene un Elo de `{0}`",
            text)
        .withHelp("correct it, or write `?`", "corríjalo, o escriba `?`");
  }

  public static Finding conflictingTags(String name) {
    return Finding.of(
            Code.CONFLICTING_TAGS,
            "the {0} tag is given again with another value, which is the one used",
            "la etiqueta {0} se repite con otro valor, que es el que se usa",
            name)
        .withHelp("delete the wrong one", "borre la equivocada");
  }
}
