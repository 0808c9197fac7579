package escaque.pgn.prose;

import escaque.pgn.score.Tag;
import java.text.Normalizer;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The lines above a score with no tags, as far as they can be made into tags. */
public final class Heading {
  /** A longer line is prose. */
  public static final int MAX_LINE = 200;

  /** With more paragraphs between it and the score, a line is not about that score. */
  private static final int MAX_PARAGRAPHS_BETWEEN = 2;

  private static final Pattern BLANKS = Pattern.compile("[\\s\\p{Z}]+");
  private static final Pattern INVISIBLE = Pattern.compile("\\p{Cf}|\\*\\*|^[#>\\s]+");
  private static final Pattern LONG_DASH = Pattern.compile("(?<=\\p{L})[–—](?=\\p{L})");
  private static final Pattern DASH = Pattern.compile("[\\p{Pd}−]");

  /** A label, a pair of names and a date each need one of these; most lines of prose have none. */
  private static final Pattern MAY_SAY_SOMETHING =
      Pattern.compile("[:\\d-]| (?:[vV][sS]?\\.?|versus|contr[ae]|gegen) ");

  private static final Pattern TABLE_HEAD =
      Pattern.compile("(?i)[^\\p{L}\\d]*|(?:\\S+ )?(?:white black|blancas negras)");

  /** A line, and how many blank stretches come before it. */
  public record Line(String text, int paragraph) {}

  private final List<Line> lines;
  private final LineFacts all = new LineFacts();
  private final BitSet used = new BitSet();
  private final BitSet kept = new BitSet();

  private Heading(List<Line> lines) {
    this.lines =
        lines.stream().map(line -> new Line(plain(line.text()), line.paragraph())).toList();
  }

  /** Whether a line names two players, starts with a label, or is all about the occasion. */
  public static boolean mayStartWith(String text) {
    if (!MAY_SAY_SOMETHING.matcher(text).find()) {
      return false;
    }
    String line = plain(text);
    if (LabelledLine.read(line) != null || PlayersLine.read(line) != null) {
      return true;
    }
    LineFacts occasion = Occasion.read(line);
    return occasion.isWhole
        && (occasion.tags.containsKey(Tag.DATE) || occasion.tags.containsKey(Tag.ROUND));
  }

  /** Reads the lines up to a score; null if its heading starts in a later paragraph, or nowhere. */
  public static @Nullable Heading read(List<Line> lines) {
    Heading heading = new Heading(lines);
    return heading.readNames() && heading.readOccasion() ? heading : null;
  }

  public Map<Tag, String> tags() {
    return all.tags;
  }

  /** Whether a line says more than the tags do. */
  public boolean isKept(int line) {
    return kept.get(line);
  }

  public boolean isForeign() {
    return all.isForeign;
  }

  /**
   * Takes the labelled lines and the players, and says whether they start in the first paragraph.
   */
  private boolean readNames() {
    for (int index = lines.size() - 1; index >= 0; index--) {
      LineFacts labelled = LabelledLine.read(text(index));
      // A label that comes again is another game's.
      if (labelled != null && !Collections.disjoint(labelled.tags.keySet(), all.tags.keySet())) {
        break;
      } else if (labelled != null) {
        use(index, labelled);
      }
    }
    if (!all.tags.containsKey(Tag.WHITE)) {
      readPlayers();
    }
    int last = lines.get(lines.size() - 1).paragraph();
    if (used.isEmpty()) {
      return last == 0;
    }
    return lines.get(used.nextSetBit(0)).paragraph() == 0
        && last - lines.get(used.length() - 1).paragraph() <= MAX_PARAGRAPHS_BETWEEN;
  }

  /** Of the last paragraph with any, the likeliest line; if two are as likely, neither is taken. */
  private void readPlayers() {
    int best = -1;
    int mostEvidence = 0;
    LineFacts players = null;
    for (int index = lines.size() - 1;
        index >= 0 && (best < 0 || lines.get(index).paragraph() == lines.get(best).paragraph());
        index--) {
      LineFacts facts = used.get(index) ? null : PlayersLine.read(text(index));
      int evidence = facts == null ? 0 : PlayersLine.evidence(text(index), facts);
      if (facts != null && evidence >= mostEvidence) {
        players = evidence > mostEvidence ? facts : null;
        mostEvidence = evidence;
        best = index;
      }
    }
    if (players != null) {
      use(best, players);
    } else if (best >= 0) {
      used.set(best);
      kept.set(best);
    }
  }

  /** Takes what the other lines say of the occasion, and says whether any line was of use. */
  private boolean readOccasion() {
    for (int index = 0; index < lines.size(); index++) {
      if (!used.get(index)) {
        LineFacts facts = Occasion.read(text(index));
        if (facts.isWhole && !facts.tags.isEmpty()) {
          use(index, facts);
        } else {
          // A date or a round counts beside unknown words, unless the line is a sentence.
          facts
              .tags
              .keySet()
              .retainAll(text(index).endsWith(".") ? Set.of() : Set.of(Tag.DATE, Tag.ROUND));
          if (!used.isEmpty() && lines.get(index).paragraph() == 0) {
            all.addAll(facts);
          }
          kept.set(
              index,
              lines.get(index).text().isEmpty() || !TABLE_HEAD.matcher(text(index)).matches());
        }
      }
    }
    return !used.isEmpty();
  }

  private void use(int index, LineFacts facts) {
    all.isWhole = true;
    all.addAll(facts);
    used.set(index);
    kept.set(index, !all.isWhole);
  }

  private String text(int index) {
    return lines.get(index).text();
  }

  /** With single spaces and plain dashes; empty for a line that is too long to be a heading's. */
  private static String plain(String text) {
    if (text.length() > MAX_LINE) {
      return "";
    }
    String composed = Normalizer.normalize(text, Normalizer.Form.NFC);
    String dashed =
        DASH.matcher(
                LONG_DASH.matcher(INVISIBLE.matcher(composed).replaceAll("")).replaceAll(" - "))
            .replaceAll("-");
    return BLANKS.matcher(dashed).replaceAll(" ").strip();
  }
}
