package escaque.pgn.prose;

import escaque.pgn.score.Tag;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads a line such as {@code Blancas: Alba López, Ana (1650)}, which may have several labels. */
final class LabelledLine {
  /** A label has at most three words, as {@code Control de tiempo}. */
  private static final Pattern LABEL =
      Pattern.compile("(?<!\\p{L})(?=(\\p{L}+(?: \\p{L}+){0,2}) ?:)");

  /** After a whole word, and not after an initial or a title such as {@code Prof.} */
  private static final Pattern FULL_STOP =
      Pattern.compile("(?<=\\p{L}{5})\\.(?= |$)|(?<=\\p{Ll}{3})\\.$");

  private record Label(Tag tag, int start, int valueStart) {}

  private LabelledLine() {}

  /** Null if the line starts with no known label. */
  static @Nullable LineFacts read(String line) {
    LineFacts facts = new LineFacts();
    List<Label> labels = new ArrayList<>();
    Matcher label = LABEL.matcher(line);
    int from = line.indexOf(':') < 0 ? line.length() : 0;
    while (from < line.length() && label.find(from)) {
      Tag tag = TagLabels.tag(label.group(1));
      from = tag == null ? label.start() + 1 : line.indexOf(':', label.end(1)) + 1;
      if (tag != null) {
        labels.add(new Label(tag, label.start(), from));
        facts.isForeign |= TagLabels.isForeign(label.group(1));
      }
    }
    if (labels.isEmpty()
        || line.substring(0, labels.get(0).start()).chars().anyMatch(Character::isLetter)) {
      return null;
    }
    for (int index = 0; index < labels.size(); index++) {
      int end = index + 1 < labels.size() ? labels.get(index + 1).start() : line.length();
      String value = line.substring(labels.get(index).valueStart(), end);
      put(
          facts,
          labels.get(index).tag(),
          value.replaceFirst("(?:[,;|/-]| vs\\.?)? *$", "").strip());
    }
    return facts;
  }

  private static void put(LineFacts facts, Tag tag, String value) {
    if (value.isEmpty()) {
      return;
    }
    switch (tag) {
      case WHITE, BLACK -> {
        if (HeadingWords.namesSquares(value)) {
          facts.isWhole = false;
        } else {
          Matcher stop = FULL_STOP.matcher(value);
          String name = stop.find() ? value.substring(0, stop.start()) : value;
          facts.isWhole &= value.length() <= name.length() + 1;
          PlayersLine.putPlayer(facts, tag, tag == Tag.WHITE ? Tag.WHITE_ELO : Tag.BLACK_ELO, name);
        }
      }
      case RESULT -> {
        LineFacts said = Occasion.read(value.equals("1/2") || value.equals("½") ? "½-½" : value);
        String result = said.tags.get(Tag.RESULT);
        facts.isWhole &= result != null && said.isWhole && said.tags.size() == 1;
        if (result != null) {
          facts.put(tag, result);
        }
      }
      default -> facts.put(tag, value);
    }
  }
}
