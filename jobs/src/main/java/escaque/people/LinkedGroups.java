package escaque.people;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;

/** Sorts names into groups, so that any two with a key in common are in the same one. */
final class LinkedGroups {
  private LinkedGroups() {}

  /** Only hashes of the keys are kept, so a few groups are larger than they need be. */
  static List<List<String>> of(List<String> names, Function<String, Set<String>> keys) {
    long[] byKey =
        IntStream.range(0, names.size())
            .parallel()
            .boxed()
            .flatMapToLong(
                name ->
                    keys.apply(names.get(name)).stream()
                        .mapToLong(key -> (long) key.hashCode() << Integer.SIZE | name))
            .sorted()
            .toArray();
    int[] links = IntStream.range(0, names.size()).toArray();
    for (int at = 1; at < byKey.length; at++) {
      if (byKey[at] >> Integer.SIZE == byKey[at - 1] >> Integer.SIZE) {
        int one = first((int) byKey[at], links);
        int other = first((int) byKey[at - 1], links);
        links[Math.max(one, other)] = Math.min(one, other);
      }
    }
    List<List<String>> groups = new ArrayList<>();
    int[] groupOf = new int[names.size()];
    for (int name = 0; name < names.size(); name++) {
      if (links[name] == name) {
        groupOf[name] = groups.size();
        groups.add(new ArrayList<>(1));
      }
      groups.get(groupOf[first(name, links)]).add(names.get(name));
    }
    return groups;
  }

  /** Follows links to the first name of a group, and shortens the way for the next time. */
  private static int first(int name, int[] links) {
    int at = name;
    while (links[at] != at) {
      links[at] = links[links[at]];
      at = links[at];
    }
    return at;
  }
}
