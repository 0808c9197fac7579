package escaque.names;

import escaque.people.NameSpelling;
import escaque.store.codec.Values;
import escaque.store.codec.Vocabulary;
import escaque.store.rows.Rows;
import escaque.store.schema.Column;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/**
 * Gathers the years, ratings and games of the wanted names. A name is tested once for each Parquet
 * dictionary that holds it, not once a row.
 */
record SpellingReading(NameFilter wanted) implements NamePass.Reading<NameSpelling> {
  @Override
  public void read(Rows rows, Map<String, NameSpelling> found) {
    Function<String, Optional<NameSpelling>> lookUp =
        name ->
            wanted.test(name)
                ? Optional.of(found.computeIfAbsent(name, NameSpelling::new))
                : Optional.empty();
    Vocabulary<Optional<NameSpelling>> whites = new Vocabulary<>(rows.values(Column.WHITE), lookUp);
    Vocabulary<Optional<NameSpelling>> blacks = new Vocabulary<>(rows.values(Column.BLACK), lookUp);
    Values years = rows.values(Column.YEAR);
    Values whiteElos = rows.values(Column.WHITE_ELO);
    Values blackElos = rows.values(Column.BLACK_ELO);
    while (rows.next()) {
      NameSpelling white = whites.read().orElse(null);
      NameSpelling black = blacks.read().orElse(null);
      if (white != null) {
        white.add(years.integerOr(0), whiteElos.integerOr(0), rows.isDuplicate() ? 0 : 1);
      }
      if (black != null) {
        black.add(years.integerOr(0), blackElos.integerOr(0), rows.isDuplicate() ? 0 : 1);
      }
      if (white != null && black != null) {
        white.met(black);
      }
    }
  }
}
