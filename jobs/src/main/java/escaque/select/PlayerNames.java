package escaque.select;

import escaque.people.Person;
import escaque.people.PlayerChoice;
import escaque.people.TypedName;
import escaque.store.rows.Row;
import escaque.store.schema.Column;
import escaque.text.Phrase;
import escaque.text.UserError;
import java.io.Serializable;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The names that an option was given; none stands for anyone.
 *
 * @param people those whom a database says they mean
 * @param spellings all of those people's; null until a database is asked
 */
record PlayerNames(
    String option, List<String> typed, List<String> people, @Nullable Set<String> spellings)
    implements Serializable {
  static PlayerNames of(String option, List<String> typed) {
    if (typed.stream().anyMatch(name -> TypedName.of(name).text().isEmpty())) {
      throw new UserError(Phrase.of("{0} needs a name", "{0} necesita un nombre", option));
    }
    return new PlayerNames(option, List.copyOf(typed), List.of(), null);
  }

  List<TypedName> parsed() {
    return typed.stream().map(TypedName::of).toList();
  }

  /** Takes a choice for each name, and says what was taken. */
  PlayerNames meaning(List<PlayerChoice> choices, Consumer<Phrase> notes) {
    choices.forEach(choice -> choice.requireClear(option, notes));
    List<Person> people = choices.stream().flatMap(choice -> choice.taken().stream()).toList();
    choices.forEach(choice -> choice.notes(option, people).forEach(notes));
    Set<String> taken = new HashSet<>();
    people.forEach(person -> person.spellings().forEach(spelling -> taken.add(spelling.text())));
    return new PlayerNames(
        option, typed, people.stream().map(Person::name).distinct().toList(), taken);
  }

  /** Whether the name in a column of the current row is one of these. */
  Supplier<Boolean> on(Row row, Column column) {
    if (typed.isEmpty()) {
      return () -> true;
    } else if (spellings != null) {
      return row.meaning(column, spellings::contains);
    }
    List<TypedName> names = parsed();
    return row.meaning(column, stored -> names.stream().anyMatch(name -> name.fits(stored)));
  }
}
