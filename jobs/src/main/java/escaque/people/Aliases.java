package escaque.people;

import java.io.Serializable;
import java.text.Normalizer;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.apache.commons.lang3.StringUtils;

/** What a user has said of the names of players, or of events. Case and spacing do not count. */
public final class Aliases implements Serializable {
  private static final long serialVersionUID = 1L;

  public static final Aliases NONE = new Aliases(Map.of());

  private final HashMap<String, String> nameOfSpelling = new HashMap<>();
  private final HashMap<String, String> names = new HashMap<>();
  private final HashSet<String> joined = new HashSet<>();

  /** Takes the last name of each spelling, by the spelling's {@link #key}. */
  public Aliases(Map<String, String> nameOfSpelling) {
    nameOfSpelling.forEach(
        (spelling, name) -> {
          this.nameOfSpelling.put(spelling, name);
          names.putIfAbsent(key(name), name);
          if (!spelling.equals(key(name))) {
            joined.add(key(name));
          }
        });
  }

  /** The same for texts that a person would take for the same. */
  public static String key(String text) {
    String spaced = String.join(" ", StringUtils.split(text.replace('\u00a0', ' ')));
    return Normalizer.normalize(spaced, Normalizer.Form.NFC)
        .replace('’', '\'')
        .toLowerCase(Locale.ROOT);
  }

  /** The name that the user gave to a spelling, or else the spelling. */
  public String apply(String spelling) {
    if (names.isEmpty()) {
      return spelling;
    }
    String key = key(spelling);
    String name = nameOfSpelling.get(key);
    return names.getOrDefault(name == null ? key : key(name), spelling);
  }

  /** The keys of the spellings that are listed. */
  public Set<String> spellings() {
    return Collections.unmodifiableSet(nameOfSpelling.keySet());
  }

  boolean isName(String text) {
    return !names.isEmpty() && names.containsKey(key(text));
  }

  /** Whether the user listed a spelling under its own name, and no other with it. */
  boolean keepsApart(String text) {
    return isName(text) && !joined.contains(key(text));
  }
}
