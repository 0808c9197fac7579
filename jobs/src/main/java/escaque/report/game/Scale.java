package escaque.report.game;

import static org.apache.commons.lang3.StringUtils.capitalize;

import escaque.analysis.Phase;
import escaque.analysis.Speed;
import escaque.console.Counts;
import escaque.problem.Names;
import escaque.report.figures.Label;
import escaque.report.figures.SharedColumns;
import escaque.report.figures.Table;
import escaque.report.figures.TableColumn;
import escaque.rules.Role;
import escaque.text.Language;
import escaque.text.Phrase;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;

/**
 * The classes into which a figure is broken down. Their numbers run from 0, and {@link #size}
 * itself stands for "not known".
 *
 * @param absence what to say when nothing falls in any class
 */
public record Scale(String id, TableColumn column, List<Label> labels, Phrase absence) {
  private static final int FIRST_BAND = 800;
  private static final int BAND = 200;
  private static final int BANDS = 12;
  private static final int MOVES_A_CLASS = 5;
  private static final int MOVE_CLASSES = 13;
  private static final int[] SECONDS = {5, 10, 30, 60, 180, 600, 1800};
  private static final Phrase NO_MOVES =
      new Phrase("These games have no moves.", "Estas partidas no tienen jugadas.");

  public static final Scale COLOR =
      new Scale(
          "color",
          SharedColumns.COLOR,
          List.of(Label.of("white", "White", "Blancas"), Label.of("black", "Black", "Negras")),
          NO_MOVES);

  /** Class n is role n + 1. */
  public static final Scale PIECE =
      of(
          Label.of("piece", "Piece", "Pieza"),
          IntStream.rangeClosed(Role.PAWN, Role.KING).mapToObj(Scale::piece).toList(),
          NO_MOVES);

  public static final Scale RATING =
      of(
          Label.of("rating", "Rating", "Elo"),
          ranges("<" + FIRST_BAND, FIRST_BAND, BAND, BANDS - 1),
          new Phrase(
              "The games counted here have no ratings.",
              "Las partidas contadas aquí no tienen Elo."));

  public static final Scale SPEED =
      of(
          Label.of("speed", "Speed", "Ritmo"),
          Arrays.stream(Speed.values()).map(speed -> new Label(speed.id(), speed.title())).toList(),
          new Phrase(
              "The games counted here have no time controls.",
              "Las partidas contadas aquí no indican su ritmo."));

  public static final Scale MOVE_NUMBER =
      of(
          Label.of("move_number", "Move number", "Número de jugada"),
          ranges("1–5", 1 + MOVES_A_CLASS, MOVES_A_CLASS, MOVE_CLASSES - 1),
          NO_MOVES);

  public static final Scale PHASE =
      of(
          Label.of("phase", "Phase", "Fase"),
          Arrays.stream(Phase.values()).map(phase -> new Label(phase.id(), phase.title())).toList(),
          NO_MOVES);

  public static final Scale TIME_LEFT =
      of(
          Label.of("time_left", "Time left", "Tiempo restante"),
          Arrays.stream("<5 s,5–10 s,10–30 s,30–60 s,1–3 min,3–10 min,10–30 min,30+ min".split(","))
              .map(Label::of)
              .toList(),
          new Phrase(
              "The games counted here have no clocks.",
              "Las partidas contadas aquí no tienen relojes."));

  /** The class of a rating; 0 is no rating. */
  public static int band(int rating) {
    return rating <= 0
        ? BANDS
        : Math.min(BANDS - 1, Math.max(0, rating - FIRST_BAND + BAND) / BAND);
  }

  @SuppressWarnings("EnumOrdinal") // The classes are made from the constants, in their order.
  public static int phaseClass(Phase phase) {
    return phase.ordinal();
  }

  public static int moveClass(int moveNumber) {
    return Math.max(0, Math.min(MOVE_CLASSES - 1, (moveNumber - 1) / MOVES_A_CLASS));
  }

  /** The class of a clock; a negative one is no clock. */
  public static int timeClass(double seconds) {
    int index = 0;
    while (index < SECONDS.length && seconds >= SECONDS[index]) {
      index++;
    }
    return seconds < 0 ? TIME_LEFT.size() : index;
  }

  public int size() {
    return labels.size();
  }

  public Label label(int index) {
    return index < size() ? labels.get(index) : Label.UNKNOWN;
  }

  /** The class with this id. */
  public int classOf(String labelId) {
    int index = labels.stream().map(Label::id).toList().indexOf(labelId);
    return index < 0 ? size() : index;
  }

  /** Says in a table's note how many things of a kind it leaves out for having no class. */
  public Table noteUnknown(Table table, TableColumn things, long count) {
    return count == 0
        ? table
        : table.noting(
            "{0} left out for having no known {1}: {3}.",
            "{0} que quedan fuera por no constar su {2}: {3}.",
            things.title(),
            column.title().english().toLowerCase(Locale.ROOT),
            spanishName(),
            Counts.number(count));
  }

  /** A title such as "Glyphs by rating". */
  public Phrase title(String english, String spanish) {
    return new Phrase(
        english + " by " + column.title().english().toLowerCase(Locale.ROOT),
        spanish + " por " + spanishName());
  }

  private String spanishName() {
    String name = column.title().spanish();
    return equals(RATING) ? name : name.toLowerCase(Locale.ROOT);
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
    return Label.of(name.english(), capitalize(name.english()), capitalize(name.in(Language.ES)));
  }
}
