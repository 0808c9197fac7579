package escaque.select;

import escaque.analysis.search.MaterialSearch;
import escaque.analysis.search.MotifSearch;
import escaque.analysis.search.MoveSearch;
import escaque.analysis.search.PatternSearch;
import escaque.analysis.search.PositionSearch;
import escaque.analysis.search.Search;
import escaque.analysis.tactics.Motif;
import escaque.problem.TextFindings;
import escaque.rules.FenException;
import escaque.text.BadArgument;
import escaque.text.Phrase;
import escaque.text.UserError;

/** The options that search the moves, from the least telling match to the most. */
public enum SearchOption {
  POSITION("--position", "position {0}", "posición {0}"),
  PATTERN("--pattern", "pattern {0}", "patrón {0}"),
  MATERIAL("--material", "material {0}", "material {0}"),
  MOVES("--moves", "moves {0}", "jugadas {0}"),
  MOTIF("--motif", "motif: {0}", "motivo: {0}");

  private final String option;
  private final String english;
  private final String spanish;

  SearchOption(String option, String english, String spanish) {
    this.option = option;
    this.english = english;
    this.spanish = spanish;
  }

  /** Whether its mirror image is another search. */
  private boolean hasColors() {
    return this != MATERIAL && this != MOTIF;
  }

  Search search(String text, boolean eitherColor) {
    try {
      Search search =
          switch (this) {
            case POSITION -> PositionSearch.of(text);
            case PATTERN -> PatternSearch.of(text);
            case MATERIAL -> MaterialSearch.of(text);
            case MOVES -> MoveSearch.of(text);
            case MOTIF -> MotifSearch.of(text);
          };
      return eitherColor ? search.inEitherColor() : search;
    } catch (FenException e) {
      throw new UserError(
          Phrase.of(
              "{0} takes a FEN, and in '{1}' {2}",
              "{0} necesita un FEN, y en '{1}' {2}", option, text, TextFindings.describe(e.flaw())),
          e);
    } catch (IllegalArgumentException e) {
      Object reason = e instanceof BadArgument bad ? bad.reason() : String.valueOf(e.getMessage());
      throw new UserError(
          Phrase.of("{0} cannot be '{1}': {2}", "{0} no admite '{1}': {2}", option, text, reason),
          e);
    }
  }

  Phrase description(String text, boolean eitherColor) {
    Object sought =
        search(text, false) instanceof MotifSearch search
            ? Choices.either(
                Motif.ALL.stream().filter(motif -> (motif.bit() & search.motifs()) != 0).toList(),
                Motif::title)
            : text;
    Phrase plain = Phrase.of(english, spanish, sought);
    return eitherColor && hasColors()
        ? Phrase.of("{0}, in either colour", "{0}, con cualquier color", plain)
        : plain;
  }
}
