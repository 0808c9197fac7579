package escaque.rules.descriptive;

import escaque.rules.DescriptiveMove;
import escaque.rules.Role;
import escaque.rules.WrittenMove;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The grammar of descriptive notation, as one regular expression for each language. Books put
 * spaces anywhere, so {@code _} stands in them for a space that may be left out.
 */
final class DescriptiveGrammar {
  /** A written move, and how many characters spell it. */
  record Match(int written, int length) {}

  /** A last letter after a space may be the start of the next move, as in {@code P x B P - K 4}. */
  private static final String END =
      "(?:(?<=[+#])|(?![\\p{L}\\d])(?:(?<! [A-Z]| Kt)|(?!_[-x]_[A-Z]| \\d [TCADR]|\\(|/)))";

  private static final String MARK = "(?:_(?<mark>\\+\\+?(?![-=/])|#|%s))?";

  private static final Pattern ENGLISH =
      compile(
          "(?<mover>MAN)(?:(?<from>PLACE|[1-8]))?_"
              + "(?:(?:--?|to )_(?<to>FILE_RANK)|(?:[xX:]|takes )_(?<victim>MAN)(?:(?<at>PLACE)(?!_[-x]_[A-Z]))?)"
              + "(?<promotion>_[=/]_PIECE|_\\(=?_PIECE\\)|(?<=8)PIECE)?(?<ep>_\\(?e\\.?_p\\.?\\)?)?"
              + MARK.formatted(
                  "(?:(?:dis|disc|discovered|dbl?|double)\\.?_)?ch(?:eck)?\\.?|(?:check)?mate|Mate")
              + END,
          "MAN",
          "(?:FILE_P|[QK]_MINOR|PIECE|[PK])",
          "PLACE",
          "_\\(_(?:FILE_RANK|FILE|RANK)_\\)|/(?:FILE)?[1-8]",
          "FILE",
          "(?:[QK]_MINOR|MINOR|[QK])",
          "RANK",
          "(?:[1-8]|sq\\.?)",
          "PIECE",
          "(?:MINOR|Q)",
          "MINOR",
          "(?:K[tT]\\.?|[NBR])");

  private static final Pattern SPANISH =
      compile(
          "(?<mover>MAN)(?<from>PLACE|[1-8][TCADR]{0,2}(?=[-x]))?_"
              + "(?:(?:-_)?(?<to>[1-8](?:(?<= \\d) )?FILE)|[xX:]_(?<victim>MAN)(?<at>PLACE)?)"
              + "(?<promotion>_[=/]_PIECE|_\\(=?_PIECE\\)|(?<=8[TCA][DR]|8[DR])PIECE)?"
              + "(?<ep>_\\(?[ae]\\.?_p\\.?\\)?)?"
              + MARK.formatted("(?:jaque )?mate|Mate|jaque|j\\.?")
              + END,
          "MAN",
          "(?:P_FILE|[TCA]_[DR]|[PTCADR])",
          "PLACE",
          "_\\(_(?:[1-8]_FILE|FILE|[1-8])_\\)|/[1-8]FILE?",
          "FILE",
          "(?:[TCA]_[DR]|[TCADR])",
          "PIECE",
          "[CATD]");

  private static final Pattern CASTLES =
      compile(
          "Castles(?:,? \\(?(?<wing>[QK](?:_R|'?s?[- ]?side)?|long|short)\\)?)?"
              + MARK.formatted("ch\\.?|mate")
              + END);

  private DescriptiveGrammar() {}

  /**
   * The move with which a text starts. Where both languages fit, as in {@code RxP R2R}, the longer.
   */
  static @Nullable Match match(CharSequence text) {
    Matcher castles = CASTLES.matcher(text);
    if (castles.lookingAt()) {
      return new Match(marked(castling(castles.group("wing")), castles), castles.end());
    }
    Match english = match(ENGLISH.matcher(text), DescriptiveLanguage.ENGLISH);
    Match spanish = match(SPANISH.matcher(text), DescriptiveLanguage.SPANISH);
    return spanish != null && (english == null || spanish.length() > english.length())
        ? new Match(DescriptiveMove.inSpanish(spanish.written()), spanish.length())
        : english;
  }

  private static @Nullable Match match(Matcher parts, DescriptiveLanguage language) {
    if (!parts.lookingAt()) {
      return null;
    }
    String mover = plain(parts.group("mover"));
    String victim = plain(parts.group("victim"));
    String at = plain(parts.group("at"));
    String promotion = plain(parts.group("promotion"));
    int role = role(mover, language);
    int captured = victim.isEmpty() ? Role.NONE : role(victim, language);
    if (role == Role.PAWN
        && captured > Role.PAWN
        && promotion.isEmpty()
        && at.length() == 1
        && language.role(at.charAt(0)) >= Role.KNIGHT
        && language.role(at.charAt(0)) <= Role.QUEEN) {
      // In `PxR(Q)` the letter is the pawn's new piece.
      promotion = at;
      at = "";
    }
    boolean isEnPassant = parts.group("ep") != null;
    if ((role != Role.PAWN && !promotion.isEmpty()) || (isEnPassant && captured != Role.PAWN)) {
      return null;
    }
    int written =
        DescriptiveMove.of(
            role,
            place(mover, plain(parts.group("from")), language),
            isEnPassant ? DescriptiveMove.EN_PASSANT : captured,
            victim.isEmpty()
                ? language.place(plain(parts.group("to")))
                : place(victim, at, language),
            promotion.isEmpty() ? Role.NONE : language.role(promotion.charAt(0)));
    return new Match(marked(written, parts), parts.end());
  }

  /** The piece's own letter is the last in English, as in {@code QBP}, and the first in Spanish. */
  private static int role(String man, DescriptiveLanguage language) {
    return language.role(
        man.charAt(language == DescriptiveLanguage.ENGLISH ? man.length() - 1 : 0));
  }

  /** Where a piece stands: by the place in brackets, or else by the rest of its name. */
  private static int place(String man, String bracketed, DescriptiveLanguage language) {
    int stated = language.place(bracketed);
    if (man.length() == 1 || DescriptiveMove.files(stated) != DescriptiveMove.ANYWHERE) {
      return stated;
    }
    String qualifier =
        language == DescriptiveLanguage.ENGLISH
            ? man.substring(0, man.length() - 1)
            : man.substring(1);
    int files;
    if (role(man, language) == Role.PAWN) {
      files = language.place(qualifier);
    } else {
      files =
          language.role(qualifier.charAt(0)) == Role.QUEEN
              ? DescriptiveMove.QUEEN_SIDE
              : DescriptiveMove.KING_SIDE;
    }
    return DescriptiveMove.place(files, DescriptiveMove.rank(stated));
  }

  private static int castling(@Nullable String wing) {
    int target = DescriptiveMove.ANYWHERE;
    if (wing != null) {
      target =
          wing.startsWith("Q") || wing.equals("long")
              ? DescriptiveMove.QUEEN_SIDE
              : DescriptiveMove.KING_SIDE;
    }
    return DescriptiveMove.of(
        DescriptiveMove.CASTLES, DescriptiveMove.ANYWHERE, Role.NONE, target, Role.NONE);
  }

  private static int marked(int written, Matcher parts) {
    String mark = parts.group("mark");
    if (mark == null) {
      return written;
    }
    if (mark.equals("#") || mark.endsWith("ate")) {
      return DescriptiveMove.withCheckMark(written, WrittenMove.MATE_MARK);
    }
    return DescriptiveMove.withCheckMark(
        written, mark.equals("++") ? WrittenMove.DOUBLE_MARK : WrittenMove.CHECK_MARK);
  }

  /**
   * Only the capitals and digits of a part, with N for the knight and 1 for a piece's own square.
   */
  private static String plain(@Nullable String part) {
    if (part == null) {
      return "";
    }
    StringBuilder plain =
        new StringBuilder(part.replace("Kt", "N").replace("KT", "N").replace("sq", "1"));
    for (int index = plain.length() - 1; index >= 0; index--) {
      if (!Character.isLetterOrDigit(plain.charAt(index))) {
        plain.deleteCharAt(index);
      }
    }
    return plain.toString();
  }

  /** The definitions are pairs of a name and what it stands for, each using only later names. */
  private static Pattern compile(String pattern, String... definitions) {
    String expanded = pattern;
    for (int index = 0; index < definitions.length; index += 2) {
      expanded = expanded.replace(definitions[index], definitions[index + 1]);
    }
    return Pattern.compile(expanded.replace("_", " ?"));
  }
}
