package escaque.pgn.replay;

import escaque.pgn.score.Tag;
import escaque.pgn.score.Tags;
import escaque.problem.Finding;
import escaque.problem.TextFindings;
import escaque.rules.Fen;
import escaque.rules.FenException;
import java.util.Locale;
import java.util.Set;

/** Sets up the position that a game's Variant and FEN tags call for. */
final class StartPosition {
  private static final Set<String> STANDARD =
      Set.of(
          "",
          "standard",
          "normal",
          "regular",
          "chess",
          "classical",
          "fromposition",
          "setup",
          "odds",
          "oddschess",
          "thematic");
  private static final Set<String> CHESS960 =
      Set.of(
          "chess960",
          "960",
          "fischerandom",
          "fischerrandom",
          "fischerrandomchess",
          "frc",
          "dfrc",
          "wildfr",
          "wild22",
          "freestyle",
          "freestylechess",
          "ajedrez960",
          "doublechess960");

  private StartPosition() {}

  /** Sets the game's start position; false, with the fault reported, if there is none. */
  static boolean prepare(ReplayedGame game) {
    Tags tags = game.scan.tags;
    game.mainLine.start.reset();
    if (!tags.has(Tag.VARIANT) && !tags.has(Tag.FEN)) {
      return true;
    }
    String variant = tags.has(Tag.VARIANT) ? tags.value(tags.indexOf(Tag.VARIANT)) : "";
    String name = simplified(variant);
    boolean isChess960 = CHESS960.contains(name);
    if (!isChess960 && !STANDARD.contains(name)) {
      return refuse(
          game, Tag.VARIANT, TextFindings.unsupportedVariant(Diagnosis.shortened(variant)));
    }
    String given = tags.has(Tag.FEN) ? tags.value(tags.indexOf(Tag.FEN)).strip() : "";
    String fen = given.isEmpty() || given.equals("?") ? Fen.INITIAL : given;
    // A pocket, a promoted piece or a count of checks.
    if (fen.contains("[") || fen.contains("~") || fen.contains("+")) {
      return refuse(game, Tag.FEN, TextFindings.unsupportedVariant(Diagnosis.shortened(fen)));
    }
    try {
      game.mainLine.start.copyFrom(isChess960 ? Fen.parseChess960(fen) : Fen.parse(fen));
      return true;
    } catch (FenException e) {
      return refuse(game, Tag.FEN, TextFindings.badFen(e.flaw()));
    }
  }

  private static boolean refuse(ReplayedGame game, Tag tag, Finding finding) {

    game.scan.faults.clear();
    game.scan.reportAt(tag, finding);
    return false;
  }

  private static String simplified(String name) {
    StringBuilder letters = new StringBuilder();
    for (int index = 0; index < name.length(); index++) {
      if (Character.isLetterOrDigit(name.charAt(index))) {
        letters.append(name.charAt(index));
      }
    }
    return letters.toString().toLowerCase(Locale.ROOT);
  }
}
