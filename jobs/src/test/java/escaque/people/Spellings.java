package escaque.people;

import java.util.ArrayList;
import java.util.List;

/**
 * People from spellings that are written briefly, as {@code So,W 2006:2411 2007:2520; So,Wesley}.
 */
final class Spellings {
  private Spellings() {}

  /** Each year, with its rating or none, is one game. */
  static List<NameSpelling> of(String text) {
    List<NameSpelling> spellings = new ArrayList<>();
    for (String one : text.split(";", -1)) {
      String[] parts = one.strip().split(" (?=\\d{4})", -1);
      NameSpelling spelling = new NameSpelling(parts[0]);
      for (int at = 1; at < parts.length; at++) {
        String[] game = (parts[at] + ":0").split(":", -1);
        spelling.add(Integer.parseInt(game[0]), Integer.parseInt(game[1]), 1);
      }
      if (parts.length == 1) {
        spelling.add(0, 0, 1);
      }
      spellings.add(spelling);
    }
    return spellings;
  }

  static List<Person> people(String text) {
    return Identities.of(of(text), Aliases.NONE);
  }
}
