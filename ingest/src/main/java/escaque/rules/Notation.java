package escaque.rules;

/** A language's piece letters. Figurines, and P for a pawn where it is free, read in all. */
public enum Notation {
  ENGLISH("en", "NBRQK"),
  SPANISH("es", "CATDR"),
  FRENCH("fr", "CFTDR"),
  GERMAN("de", "SLTDK"),
  ITALIAN("it", "CATDR"),
  PORTUGUESE("pt", "CBTDR"),
  DUTCH("nl", "PLTDK"),
  SWEDISH("sv", "SLTDK"),
  DANISH("da", "SLTDK"),
  NORWEGIAN("no", "SLTDK"),
  FINNISH("fi", "RLTDK"),
  ICELANDIC("is", "RBHDK"),
  POLISH("pl", "SGWHK"),
  CZECH("cs", "JSVDK"),
  HUNGARIAN("hu", "HFBVK"),
  /** Also as it is typed with Latin letters, by sound or by shape. */
  RUSSIAN("ru", "КСЛФ" + Letter.RUSSIAN_KING, "KSLF", "KC");

  private static final String FIGURINES = "♘♗♖♕♔";
  private static final int ENGLISH_LETTERS = Letter.setOf("\0KQRBN♙" + FIGURINES);
  private static final int RUSSIAN_LETTERS = Letter.setOf("КСЛФ" + Letter.RUSSIAN_KING);

  private final String code;
  private final String letters;

  @SuppressWarnings("ImmutableEnumChecker") // Never written after construction.
  private final byte[] roleOfLetter = new byte[32];

  /** Each spelling lists knight, bishop, rook, queen and king; the first is the one written. */
  Notation(String code, String... spellings) {
    this.code = code;
    this.letters = spellings[0];
    for (char pawn : new char[] {'\0', 'P', '♙'}) {
      roleOfLetter[Letter.of(pawn)] = Role.PAWN;
    }
    assign(FIGURINES);
    for (String spelling : spellings) {
      assign(spelling);
    }
  }

  private void assign(String spelling) {
    for (int index = 0; index < spelling.length(); index++) {
      roleOfLetter[Letter.required(spelling.charAt(index))] = (byte) (Role.KNIGHT + index);
    }
  }

  /**
   * The notation with this code or English name, in any case.
   *
   * @throws IllegalArgumentException with a list of the codes, if there is none
   */
  public static Notation named(String name) {
    StringBuilder codes = new StringBuilder();
    for (Notation notation : values()) {
      if (notation.code.equalsIgnoreCase(name) || notation.name().equalsIgnoreCase(name)) {
        return notation;
      }
      codes.append(' ').append(notation.code);
    }
    throw new IllegalArgumentException("the notation '" + name + "' is not one of" + codes);
  }

  /** Whether a set of letters has none that English lacks. */
  static boolean isEnglish(int letters) {
    return (letters & ~ENGLISH_LETTERS) == 0;
  }

  /** The ISO 639-1 code of the language. */
  public String code() {
    return code;
  }

  /** The role that a letter names: a pawn for no letter, none for a letter of another language. */
  public int role(int letter) {
    return roleOfLetter[letter];
  }

  /** The letter of a role; a pawn has none. */
  public int letter(int role) {
    return role < Role.KNIGHT ? Letter.NONE : Letter.of(letters.charAt(role - Role.KNIGHT));
  }

  /** Whether a score with this set of letters is worth trying in this language. */
  public boolean isPlausibleFor(int letters) {
    // Russian's Latin stand-ins alone would excuse illegal moves of other languages.
    return this != RUSSIAN || (letters & RUSSIAN_LETTERS) != 0;
  }

  /** A number that is equal for two languages that give these letters the same roles. */
  public long meaningOf(int letters) {
    long meaning = 0;
    for (int rest = letters; rest != 0; rest &= rest - 1) {
      meaning = meaning * 7 + role(Integer.numberOfTrailingZeros(rest));
    }
    return meaning;
  }

  /** Whether this language has every letter of the set. */
  public boolean knows(int letters) {
    for (int rest = letters; rest != 0; rest &= rest - 1) {
      if (role(Integer.numberOfTrailingZeros(rest)) == Role.NONE) {
        return false;
      }
    }
    return true;
  }
}
