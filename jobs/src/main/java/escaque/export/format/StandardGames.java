package escaque.export.format;

import escaque.people.People;
import escaque.pgn.Game;
import escaque.pgn.GameReader;
import escaque.pgn.ReadOptions;
import escaque.pgn.score.Tag;
import escaque.pgn.score.Tags;
import escaque.pgn.write.StandardWriter;
import escaque.rules.Notation;
import escaque.store.codec.Values;
import escaque.store.rows.Rows;
import escaque.store.schema.Column;
import escaque.store.text.Originals;
import escaque.store.text.PgnGames;
import escaque.text.Utf8Buffer;
import java.time.LocalDate;
import java.util.EnumMap;
import java.util.Map;

/** Sound rows as PGN for any program, with what the database knows and their tags do not say. */
final class StandardGames implements GameWriter {
  private final Rows rows;
  private final People people;
  private final Utf8Buffer lossless = new Utf8Buffer();
  private final PgnGames stored;
  private final GameReader reader = new GameReader(ReadOptions.DEFAULT);
  private final StandardWriter writer;
  private final Map<Tag, String> given = new EnumMap<>(Tag.class);

  StandardGames(Rows rows, Originals originals, People people, Utf8Buffer out) {
    this.people = people;
    this.rows = rows;
    this.stored = new PgnGames(rows, Notation.ENGLISH, originals, lossless);
    this.writer = new StandardWriter(out);
  }

  @Override
  public void write() {
    lossless.clear();
    stored.write();
    Game game = reader.readFirst(lossless.toByteArray());
    given.clear();
    Values date = rows.values(Column.DATE);
    if (!date.isNull()) {
      given.put(Tag.DATE, LocalDate.ofEpochDay(date.integer()).toString());
    }
    name(Tag.WHITE, Column.WHITE);
    name(Tag.BLACK, Column.BLACK);
    addOpening(game.tags());
    writer.write(game, given);
  }

  private void name(Tag tag, Column column) {
    String stored = rows.values(column).text();
    if (stored != null) {
      given.put(tag, people.nameOf(stored));
    }
  }

  /** A game's own code and name stay, even where the database would choose others. */
  private void addOpening(Tags tags) {
    if (lacks(tags, Tag.ECO)) {
      give(Tag.ECO, Column.ECO);
    }
    if (lacks(tags, Tag.OPENING)) {
      give(Tag.OPENING, Column.OPENING);
      if (lacks(tags, Tag.VARIATION)) {
        give(Tag.VARIATION, Column.VARIATION);
      }
    }
  }

  private void give(Tag tag, Column column) {
    String value = rows.values(column).text();
    if (value != null) {
      given.put(tag, value);
    }
  }

  private static boolean lacks(Tags tags, Tag tag) {
    String value = tags.value(tag);
    return value == null || value.isBlank() || value.equals("?");
  }
}
