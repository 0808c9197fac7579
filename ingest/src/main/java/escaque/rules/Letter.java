package escaque.rules;

/** A piece letter of any language as an int below 32, so that a set of letters is an int too. */
public final class Letter {
  public static final int NONE = 0;

  /** Stands for the two characters of the Russian king, Кр. */
  static final char RUSSIAN_KING = 'Ж';

  private static final String ALL = "\0KQRBNPDTACFLSHWGVJ♙♘♗♖♕♔КФЛС" + RUSSIAN_KING;

  static {
    if (ALL.length() > Integer.SIZE) {
      throw new IllegalStateException("more piece letters than a written move has bits for");
    }
  }

  private Letter() {}

  /** The letter written with this character, or {@link #NONE}. */
  public static int of(char character) {
    return Math.max(NONE, ALL.indexOf(character));
  }

  /**
   * Like {@link #of}, for a letter that a notation declares.
   *
   * @throws IllegalArgumentException if the parser would not know it
   */
  static int required(char character) {
    int letter = ALL.indexOf(character);
    if (letter < 0) {
      throw new IllegalArgumentException("add the piece letter " + character + " to Letter.ALL");
    }
    return letter;
  }

  public static String text(int letter) {
    return ALL.charAt(letter) == RUSSIAN_KING ? "Кр" : ALL.substring(letter, letter + 1);
  }

  static int setOf(String characters) {
    int letters = 0;
    for (int index = 0; index < characters.length(); index++) {
      letters |= 1 << required(characters.charAt(index));
    }
    return letters;
  }
}
