package escaque.rules.descriptive;

import escaque.rules.DescriptiveMove;
import escaque.rules.Role;

/** The letters of descriptive notation, and how they name a place. */
enum DescriptiveLanguage {
  ENGLISH("PNBRQK"),
  SPANISH("PCATDR");

  private static final int QUEEN_FILE = 4;
  private static final int KING_FILE = 5;

  /** The roles that give a pair of files its name, from the edge of the board inwards. */
  private static final int[] FILE_ROLES = {Role.ROOK, Role.KNIGHT, Role.BISHOP};

  private final String letters;

  DescriptiveLanguage(String letters) {
    this.letters = letters;
  }

  /** The role of a letter; none for any other character. */
  int role(int letter) {
    return letters.indexOf(letter) + Role.PAWN;
  }

  String letter(int role) {
    return letters.substring(role - Role.PAWN, role);
  }

  /** The {@link DescriptiveMove} place that letters and a digit name, in any order. */
  int place(String name) {
    int rank = 0;
    int pair = -1;
    int side = Role.NONE;
    for (int index = 0; index < name.length(); index++) {
      char character = name.charAt(index);
      int role = role(character);
      rank = Character.isDigit(character) ? character - '0' : rank;
      side = role >= Role.QUEEN ? role : side;
      for (int candidate = 0; candidate < FILE_ROLES.length; candidate++) {
        pair = FILE_ROLES[candidate] == role ? candidate : pair;
      }
    }
    int files;
    if (side == Role.NONE) {
      files = pair < 0 ? DescriptiveMove.ANYWHERE : DescriptiveMove.ROOK_FILES + pair;
    } else if (side == Role.QUEEN) {
      files = pair < 0 ? QUEEN_FILE : 1 + pair;
    } else {
      files = pair < 0 ? KING_FILE : 8 - pair;
    }
    return DescriptiveMove.place(files, rank);
  }

  /** The name of a place that is no wing: {@code KB3}, {@code B3} or {@code KB}; {@code 3AR}. */
  String name(int place) {
    int files = DescriptiveMove.files(place);
    boolean isOneFile = files != DescriptiveMove.ANYWHERE && files < DescriptiveMove.ROOK_FILES;
    int pair = isOneFile ? Math.min(files - 1, 8 - files) : files - DescriptiveMove.ROOK_FILES;
    String piece = pair >= 0 && pair < FILE_ROLES.length ? letter(FILE_ROLES[pair]) : "";
    String side = isOneFile ? letter(files <= QUEEN_FILE ? Role.QUEEN : Role.KING) : "";
    String rank =
        DescriptiveMove.rank(place) == 0 ? "" : String.valueOf(DescriptiveMove.rank(place));
    return this == ENGLISH ? side + piece + rank : rank + piece + side;
  }
}
