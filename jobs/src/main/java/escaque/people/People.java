package escaque.people;

import java.io.Serializable;
import java.util.HashMap;
import java.util.List;

/** One name for each person. It holds only the spellings that are not that name. */
public final class People implements Serializable {
  private static final long serialVersionUID = 1L;

  /** Leaves every name as it is. */
  public static final People NONE = new People(List.of());

  private final HashMap<String, String> names = new HashMap<>();

  public People(List<Person> people) {
    for (Person person : people) {
      for (NameSpelling spelling : person.spellings()) {
        if (!spelling.text().equals(person.name())) {
          names.put(spelling.text(), person.name());
        }
      }
    }
  }

  public String nameOf(String stored) {
    return names.getOrDefault(stored, stored);
  }
}
