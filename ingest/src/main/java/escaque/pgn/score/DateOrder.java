package escaque.pgn.score;

import escaque.text.Phrase;

/** Which comes first in a date such as {@code 04/10/2025}. */
public enum DateOrder {
  DMY,
  MDY;

  /** What a summary says of the games for which {@link Tags#hasAmbiguousDate} holds. */
  public static Phrase advice(long games) {
    return games == 1
        ? new Phrase(
            "1 date could be day first or month first, so only its year is used; say which with --date-order dmy or mdy",
            "1 fecha puede empezar por el día o por el mes, así que solo se usa su año; indique cuál con --date-order dmy o mdy")
        : Phrase.of(
            "{0} dates could be day first or month first, so only their years are used; say which with --date-order dmy or mdy",
            "{0} fechas pueden empezar por el día o por el mes, así que solo se usa su año; indique cuál con --date-order dmy o mdy",
            games);
  }
}
