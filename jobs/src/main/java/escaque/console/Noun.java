package escaque.console;

import escaque.text.Phrase;

/** The things that messages count. */
public enum Noun {
  GAME("game", "partida", "partidas"),
  BAD_GAME("bad game", "partida defectuosa", "partidas defectuosas"),
  DUPLICATE("duplicate", "duplicada", "duplicadas"),
  MOVE("move", "jugada", "jugadas"),
  HALF_MOVE("half-move", "media jugada", "medias jugadas"),
  MATE("mate", "mate", "mates"),
  POSITION("position", "posición", "posiciones"),
  FILE("file", "archivo", "archivos"),
  SOURCE("source", "fuente", "fuentes"),
  ROW("row", "fila", "filas"),
  MORE_NOTE("more note", "nota más", "notas más");

  private final String english;
  private final String spanish;
  private final String spanishPlural;

  Noun(String english, String spanish, String spanishPlural) {
    this.english = english;
    this.spanish = spanish;
    this.spanishPlural = spanishPlural;
  }

  /** The number with its noun: "1 game", "1,200 games". */
  public Phrase counted(long number) {
    Phrase noun =
        number == 1 ? new Phrase(english, spanish) : new Phrase(english + 's', spanishPlural);
    return Phrase.of("{0} {1}", "{0} {1}", Counts.number(number), noun);
  }
}
