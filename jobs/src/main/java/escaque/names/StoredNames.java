package escaque.names;

import escaque.people.Aliases;
import escaque.people.Identities;
import escaque.people.NameSpelling;
import escaque.people.People;
import escaque.people.Person;
import escaque.people.PlayerChoice;
import escaque.people.PlayerName;
import escaque.people.TypedName;
import escaque.people.WordFilter;
import escaque.store.table.Database;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** The people of a database. Only names, never games, come back from its tasks. */
public final class StoredNames {
  /** A given name leads to surnames, and an alias among those to one more. */
  private static final int MAX_PASSES = 3;

  private StoredNames() {}

  /** One name for everyone. Accounts need none, and are passed over unless they have an alias. */
  public static People people(Database database) {
    Aliases aliases = AliasFile.of(database).players();
    return new People(
        read(
            database,
            aliases,
            name -> !PlayerName.isAccount(name) || !aliases.apply(name).equals(name)));
  }

  /** Like {@link #people(Database)}, but quicker, and right only for these names. */
  public static People people(Database database, Collection<String> stored) {
    Aliases aliases = AliasFile.of(database).players();
    Set<String> words = new HashSet<>();
    for (String name : stored) {
      if (!PlayerName.isAccount(name) || !aliases.apply(name).equals(name)) {
        words.addAll(PlayerName.surnames(aliases.apply(name)));
      }
    }
    return words.isEmpty()
        ? People.NONE
        : new People(withAnyWord(database, aliases, words, List.of()));
  }

  /** Everyone, accounts too. */
  static List<Person> all(Database database, Aliases aliases) {
    return read(
        database,
        aliases,
        name ->
            PlayerName.isAccount(name) ? !name.isEmpty() && !name.equals("?") : !name.isBlank());
  }

  /** Whom each of some typed names means. */
  public static List<PlayerChoice> choices(Database database, List<TypedName> names) {
    Aliases aliases = AliasFile.of(database).players();
    Set<String> words = new HashSet<>();
    names.forEach(name -> words.addAll(PlayerName.surnames(name.text())));
    for (int pass = 1; ; pass++) {
      List<Person> people = withAnyWord(database, aliases, words, names);
      List<PlayerChoice> choices =
          names.stream().map(name -> PlayerChoice.of(name, people)).toList();
      int known = words.size();
      for (PlayerChoice choice : choices) {
        for (Person person : choice.fitting()) {
          for (NameSpelling spelling : person.spellings()) {
            words.addAll(PlayerName.surnames(aliases.apply(spelling.text())));
          }
        }
      }
      if (words.size() == known || pass == MAX_PASSES) {
        return choices;
      }
    }
  }

  /** The people who have one of some words in a spelling, or in its alias. */
  private static List<Person> withAnyWord(
      Database database, Aliases aliases, Set<String> words, List<TypedName> typed) {
    WordFilter direct = new WordFilter(words);
    Set<String> withAliases = new HashSet<>(words);
    for (String spelling : aliases.spellings()) {
      if (direct.passes(aliases.apply(spelling))) {
        withAliases.addAll(PlayerName.surnames(spelling));
      }
    }
    WordFilter filter = new WordFilter(withAliases);
    // "?" and "Anonymous" have no words.
    List<String> wordless =
        typed.stream().map(TypedName::text).filter(text -> !PlayerName.of(text).isKnown()).toList();
    return read(
        database,
        aliases,
        name ->
            filter.passes(name)
                || (!wordless.isEmpty() && wordless.stream().anyMatch(name::equalsIgnoreCase)));
  }

  private static List<Person> read(Database database, Aliases aliases, NameFilter wanted) {
    return Identities.of(
        NamePass.over(database, new SpellingReading(wanted), NameSpelling::merge).values(),
        aliases);
  }
}
