package escaque.duplicates;

import escaque.duplicates.rule.MoveTrail;
import escaque.store.rows.Rows;
import escaque.store.schema.Column;
import escaque.text.Phrase;
import escaque.text.Utf8Buffer;
import java.io.Serializable;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** What {@code db duplicates} shows of one game. */
@SuppressWarnings("ArrayRecordComponent") // These are never compared whole.
record ListedCopy(
    String source,
    long game,
    long line,
    String white,
    String black,
    String event,
    String date,
    String round,
    String result,
    int plies,
    byte[] trail)
    implements Serializable {
  static final List<String> HEADINGS =
      List.of(
          "source", "game", "line", "white", "black", "event", "date", "round", "result", "plies");

  static ListedCopy of(Rows rows) {
    Utf8Buffer trail = new Utf8Buffer();
    MoveTrail.append(rows.values(Column.MOVES).into(new Utf8Buffer()), trail);
    return new ListedCopy(
        text(rows, Column.SOURCE),
        rows.values(Column.GAME).longInteger(),
        rows.values(Column.LINE).longInteger(),
        text(rows, Column.WHITE),
        text(rows, Column.BLACK),
        text(rows, Column.EVENT),
        text(rows, Column.DATE_TAG),
        text(rows, Column.ROUND),
        text(rows, Column.RESULT),
        rows.values(Column.PLIES).integer(),
        trail.toByteArray());
  }

  /** In the order of {@link #HEADINGS}. */
  List<String> cells() {
    return List.of(
        source, "" + game, "" + line, white, black, event, date, round, result, "" + plies);
  }

  /** How this differs from a copy that is no shorter; empty if they show the same. */
  Phrase differences(ListedCopy kept) {
    List<Phrase> differences = new ArrayList<>();
    int shared = MoveTrail.shared(ByteBuffer.wrap(trail), ByteBuffer.wrap(kept.trail));
    if (shared < plies) {
      differences.add(
          Phrase.of("moves from half-move {0}", "jugadas desde la media jugada {0}", shared + 1));
    } else if (plies < kept.plies) {
      differences.add(new Phrase("cut short", "incompleta"));
    }
    for (int at = HEADINGS.indexOf("white"); at < HEADINGS.indexOf("plies"); at++) {
      if (!cells().get(at).equals(kept.cells().get(at))) {
        differences.add(title(HEADINGS.get(at)));
      }
    }
    return Phrase.join(", ", differences);
  }

  /** A heading as a table for people shows it. */
  static Phrase title(String heading) {
    return new Phrase(
        heading,
        switch (heading) {
          case "white" -> "blancas";
          case "black" -> "negras";
          case "event" -> "torneo";
          case "date" -> "fecha";
          case "round" -> "ronda";
          case "result" -> "resultado";
          case "plies" -> "medias jugadas";
          case "differs in" -> "difiere en";
          case "where" -> "dónde";
          default -> throw new IllegalArgumentException(heading);
        });
  }

  private static String text(Rows rows, Column column) {
    return Objects.requireNonNullElse(rows.values(column).text(), "");
  }
}
