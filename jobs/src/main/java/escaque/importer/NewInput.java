package escaque.importer;

import escaque.input.Input;
import escaque.store.table.Source;
import java.util.BitSet;
import java.util.List;
import java.util.function.Predicate;

/**
 * An input that adds something, and how it stands to what is stored.
 *
 * @param digests with the text's head and prefixes
 * @param replaced the sources that go when it comes
 * @param overlapped the sources that stay, and have some of its games under the same numbers
 * @param namesakes the other sources of its name that are shown, of which it may be a correction
 */
record NewInput(
    Input input,
    TextDigests digests,
    List<Source> replaced,
    List<Source> overlapped,
    List<Source> namesakes) {
  /** A source that another input replaces can neither hold this one's games nor be corrected. */
  NewInput without(BitSet leaving) {
    Predicate<Source> stays = source -> !leaving.get(source.id());
    return new NewInput(
        input,
        digests,
        replaced,
        overlapped.stream().filter(stays).toList(),
        namesakes.stream().filter(stays).toList());
  }
}
