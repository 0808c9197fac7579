package escaque.rules;

/** A piece letter of any language as an int below 32, so that a set of letters is an int too. */
public final class Letter {
  public static final int NONE = 0;

  /** Stands for the two characters of the Russian king, Кр. */
  static final char RUSSIAN_KING = 'Ж';

  private static final String ALL = "\0KQRBNPDTACFLSHWGVJ♙♘♗♖♕♔КФЛС" + RUSSIAN_KING;

  private Letter() {}

  /** The letter written with this character, or {@link #NONE}. */
  public static int of(char character) {
    return Math.max(NONE, ALL.indexOf(character));
  }

  public static String text(int letter) {
    return ALL.charAt(letter) == RUSSIAN_KING ? "Кр" : ALL.substring(letter, letter + 1);
  }

  static int setOf(String characters) {
    int letters = 0;
    for (int index = 0; index < characters.length(); index++) {
      letters |= 1 << of(characters.charAt(index));
    }
    return letters;
  }
}
