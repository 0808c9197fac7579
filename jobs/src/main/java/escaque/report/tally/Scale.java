package escaque.report.tally;

import escaque.analysis.Speed;
import escaque.problem.Names;
import escaque.report.figures.Label;
import escaque.report.figures.TableColumn;
import escaque.rules.Role;
import escaque.text.Language;
import escaque.text.Phrase;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The classes into which a figure is broken down. Their numbers run from 0, and {@link #size}
 * itself stands for "not known".
 *
 * @param absence what to say when nothing falls in any class
 */
record Scale(String id, TableColumn column, List<Label> labels, Phrase absence) {
  private static final int FIRST_BAND = 800;
  private static final int BAND = 200;
  private static final int BANDS = 12;
  private static final int MOVES_A_CLASS = 5;
  private static final int MOVE_CLASSES = 13;
  private static final int[] SECONDS = {5, 10, 30, 60, 180, 600, 1800};
  private static final Phrase NO_MOVES =
      new Phrase("These games have no moves.", "Estas partidas no tienen jugadas.");

  static final Scale COLOR =
      new Scale(
          "color",
          Columns.COLOR,
          List.of(Label.of("white", "White", "Blancas"), Label.of("black", "Black", "Negras")),
          NO_MOVES);

  /** Class n is role n + 1. */
  static final Scale PIECE =
      of(
          Label.of("piece", "Piece", "Pieza"),
          IntStream.rangeClosed(Role.PAWN, Role.KING).mapToObj(Scale::piece).toList(),
          NO_MOVES);

  static final Scale RATING =
      of(
          Label.of("rating", "Rating", "Elo"),
          ranges("<" + FIRST_BAND, FIRST_BAND, BAND, BANDS - 1),
          new Phrase(
              "The games counted here have no ratings.",
              "Las partidas contadas aquí no tienen Elo."));

  static final Scale SPEED =
      of(
          Label.of("speed", "Speed", "Ritmo"),
          Arrays.stream(Speed.values()).map(speed -> new Label(speed.id(), speed.title())).toList(),
          new Phrase(
              "The games counted here have no time controls.",
              "Las partidas contadas aquí no indican su ritmo."));

  static final Scale MOVE_NUMBER =
      of(
          Label.of("move_number", "Move number", "Número de jugada"),
          ranges("1–5", 1 + MOVES_A_CLASS, MOVES_A_CLASS, MOVE_CLASSES - 1),
          NO_MOVES);

  static final Scale TIME_LEFT =
      of(
          Label.of("time_left", "Time left", "Tiempo restante"),
          Arrays.stream("<5 s,5–10 s,10–30 s,30–60 s,1–3 min,3–10 min,10–30 min,30+ min".split(","))
              .map(Label::of)
              .toList(),
          new Phrase(
              "The games with glyphs have no clocks.",
              "Las partidas con signos no tienen relojes."));

  static final Phrase NO_DATES =
      new Phrase(
          "The games counted here have no dates.", "Las partidas contadas aquí no tienen fecha.");

  /** The class of a rating; 0 is no rating. */
  static int band(int rating) {
    return rating <= 0
        ? BANDS
        : Math.min(BANDS - 1, Math.max(0, rating - FIRST_BAND + BAND) / BAND);
  }

  static int moveClass(int moveNumber) {
    return Math.max(0, Math.min(MOVE_CLASSES - 1, (moveNumber - 1) / MOVES_A_CLASS));
  }

  /** The class of a clock; a negative one is no clock. */
  static int timeClass(double seconds) {
    int index = 0;
    while (index < SECONDS.length && seconds >= SECONDS[index]) {
      index++;
    }
    return seconds < 0 ? TIME_LEFT.size() : index;
  }

  int size() {
    return labels.size();
  }

  Label label(int index) {
    return index < size() ? labels.get(index) : Label.UNKNOWN;
  }

  /** Counters with a row for each class and one for "not known". */
  Counts counts(int columns) {
    return new Counts(size() + 1, columns);
  }

  /** The known classes that have anything counted. */
  int[] used(Counts counts) {
    return IntStream.range(0, size()).filter(index -> counts.rowSum(index) > 0).toArray();
  }

  private static Scale of(Label name, List<Label> labels, Phrase absence) {
    return new Scale(
        name.id(),
        new TableColumn(name.id(), name.name(), TableColumn.Kind.LABEL, true),
        labels,
        absence);
  }

  /** A first class, then ranges of one width, of which the last is open. */
  private static List<Label> ranges(String first, int from, int width, int count) {
    List<Label> labels = new ArrayList<>(List.of(Label.of(first)));
    for (int index = 0; index < count; index++) {
      int low = from + index * width;
      labels.add(Label.of(index == count - 1 ? low + "+" : low + "–" + (low + width - 1)));
    }
    return labels;
  }

  private static Label piece(int role) {
    Phrase name = Names.role(role);
    return Label.of(name.english(), capital(name, Language.EN), capital(name, Language.ES));
  }

  private static String capital(Phrase name, Language language) {
    return Character.toUpperCase(name.in(language).charAt(0)) + name.in(language).substring(1);
  }
}
