package escaque.people;

import java.util.ArrayList;
import java.util.List;
import org.apache.commons.lang3.StringUtils;

/**
 * A name with every way to parse it into surname and given names: one if it has a comma, several
 * for {@code Wang Hao}.
 */
final class FullName {
  private static final char[] TEAM_SIGNS = "/:&+;".toCharArray();

  private final PlayerName name;
  private final List<NameWord> words = new ArrayList<>(3);
  private final List<NameParts> parses = new ArrayList<>(2);

  /** A team, or a program with a version, which only the very same words can name. */
  private final boolean isLiteral;

  private final boolean mayBeCut;

  /** What a user types may be cut anywhere, as Alex for Alexander. */
  static FullName typed(String text) {
    return new FullName(text, true);
  }

  static FullName stored(String text) {
    return new FullName(text, text.indexOf(',') > 0 && !text.contains(", "));
  }

  private FullName(String text, boolean mayBeCut) {
    this.mayBeCut = mayBeCut;
    name = PlayerName.of(text);
    for (int at = 0; at < name.words().size(); at++) {
      String written = name.written().get(at);
      words.add(new NameWord(written, name.words().get(at), name.isInitial(at), mayBeCut));
    }
    isLiteral = hasDigits() || StringUtils.containsAny(text, TEAM_SIGNS);
    int count = words.size();
    if (isLiteral || count == 1 || name.beforeComma() == count) {
      addParse(0, count, 0, 0);
    } else if (name.beforeComma() > 0) {
      addParse(0, name.beforeComma(), name.beforeComma(), count);
    }
    if (parses.isEmpty()) {
      for (int cut = 1; cut < count; cut++) {
        addParse(cut, count, 0, cut);
        addParse(0, cut, cut, count);
      }
    }
  }

  List<NameWord> words() {
    return words;
  }

  List<NameParts> parses() {
    return parses;
  }

  /** Whether it is known which of the words are the surname. */
  boolean hasOneParse() {
    return parses.size() == 1 && !isLiteral;
  }

  /** The words read as a surname alone, as in Van Wely. */
  NameParts asSurname() {
    return new NameParts(withoutParticles(0, words.size()), List.of());
  }

  boolean hasDigits() {
    for (NameWord word : words) {
      if (Character.isDigit(word.written().charAt(word.written().length() - 1))) {
        return true;
      }
    }
    return false;
  }

  boolean isLiteral() {
    return isLiteral;
  }

  /** Whether all its given names are initials. */
  boolean isAbbreviated() {
    return hasOneParse() && parses.get(0).given().stream().allMatch(NameWord::isInitial);
  }

  /** As {@code Popov,M RUS}: a source adds the word because others share the initial. */
  boolean isInitialAndMark() {
    List<NameWord> given = hasOneParse() ? parses.get(0).given() : List.of();
    return mayBeCut
        && given.size() == 2
        && given.get(0).written().length() == 1
        && !given.get(1).isInitial();
  }

  /** Higher for a name that says more. */
  int fullness() {
    int letters = 0;
    for (NameWord word : words) {
      letters += word.written().length();
    }
    return letters;
  }

  /** Its words in an order of their own. */
  String sortedWords() {
    List<String> sorted = new ArrayList<>(name.written());
    sorted.sort(null);
    return String.join(" ", sorted) + name.number();
  }

  Likeness to(FullName other) {
    int number = name.number();
    int its = other.name.number();
    if (number != its && (isSetApartFrom(other) || other.isSetApartFrom(this))) {
      return Likeness.NONE;
    }
    Likeness best = Likeness.NONE;
    if (name.written().equals(other.name.written()) && name.initials() == other.name.initials()) {
      best = Likeness.SAME;
    } else if (!isLiteral && !other.isLiteral) {
      for (NameParts own : parses) {
        for (NameParts parts : other.parses) {
          best = best.atLeast(own.to(parts));
        }
      }
    }
    // With no comma to go by, Wang Hao and Wang Hao Yan are more likely two names than one.
    boolean isGuess = best == Likeness.SHORTER && parses.size() > 1 && other.parses.size() > 1;
    return isGuess || number != its ? best.atMost(Likeness.FAINT) : best;
  }

  /** A source that cuts names numbers the clashes; any other numbers only a second person. */
  private boolean isSetApartFrom(FullName other) {
    return name.number() != 0
        && (other.name.number() != 0 || (!mayBeCut && !other.mayBeCut && hasOneParse()));
  }

  private void addParse(int surnameFrom, int surnameTo, int givenFrom, int givenTo) {
    List<NameWord> surname = withoutParticles(surnameFrom, surnameTo);
    // Wely, Loek van
    boolean endsInParticle = givenTo - givenFrom > 1 && name.isParticle(givenTo - 1);
    if (!surname.isEmpty() && (isLiteral || !surname.get(0).isInitial())) {
      int end = endsInParticle ? givenTo - 1 : givenTo;
      parses.add(new NameParts(surname, words.subList(givenFrom, end)));
    }
  }

  private List<NameWord> withoutParticles(int from, int to) {
    int start = from;
    while (start < to - 1 && name.isParticle(start)) {
      start++;
    }
    return words.subList(start, to);
  }
}
