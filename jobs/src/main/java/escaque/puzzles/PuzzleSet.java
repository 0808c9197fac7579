package escaque.puzzles;

import escaque.analysis.mate.MatePatterns;
import escaque.console.Counts;
import escaque.report.output.OutputFolder;
import escaque.select.Filters;
import escaque.text.Language;
import escaque.text.Phrase;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** All that a worksheet says. */
public final class PuzzleSet {
  private static final String PGN = "puzzles.pgn";

  public static final OutputFolder.Kind KIND =
      new OutputFolder.Kind(
          "puzzles",
          new Phrase("worksheet", "la hoja de ejercicios"),
          List.of(OutputFolder.PAGE, PGN));

  final String subject;
  final Filters filters;
  final PuzzleRequest request;
  final long games;
  final List<SolvedPuzzle> puzzles;
  final MissedMates missed;
  private final @Nullable Phrase noMatch;

  PuzzleSet(
      String subject,
      Filters filters,
      PuzzleRequest request,
      long games,
      @Nullable Phrase noMatch,
      List<SolvedPuzzle> puzzles,
      MissedMates missed) {
    this.subject = subject;
    this.filters = filters;
    this.request = request;
    this.games = games;
    this.noMatch = noMatch;
    this.puzzles = puzzles;
    this.missed = missed;
  }

  /** Each file's name and text. */
  public Map<String, String> files(Language language) throws IOException {
    return Map.of(
        OutputFolder.PAGE, Worksheet.of(this, language), PGN, PuzzlePgn.of(puzzles, language));
  }

  /** The lines for the terminal. */
  public List<Phrase> summary() {
    List<Phrase> lines =
        new ArrayList<>(List.of(Phrase.of("{0}: {1}", "{0}: {1}", subject, headline())));
    for (int length : request.lengths()) {
      lines.add(
          Phrase.of(
              "  Mate in {0}: {1}. Players missed {2} of {3}, in {4}.",
              "  Mate en {0}: {1}. No se vieron {2} de {3}, en {4}.",
              length,
              puzzles.stream().filter(puzzle -> puzzle.candidate().length() == length).count(),
              Counts.number(missed.misses(length, IntStream.range(0, MissedMates.BANDS))),
              Counts.number(missed.chances(length, IntStream.range(0, MissedMates.BANDS))),
              searched(length)));
    }
    lines.addAll(notices());
    return lines;
  }

  Phrase headline() {
    return puzzles.size() == 1
        ? new Phrase("1 puzzle", "1 problema")
        : Phrase.of("{0} puzzles", "{0} problemas", Counts.number(puzzles.size()));
  }

  /** The filters on the games, and then on the mates. */
  List<Phrase> choices() {
    Stream<Phrase> mates =
        request.patterns().stream()
            .map(id -> Objects.requireNonNull(MatePatterns.byId(id)).title());
    return Stream.concat(filters.descriptions().stream(), mates).toList();
  }

  /** The games that were searched for mates of a length. */
  Phrase searched(int length) {
    if (missed.games(length) < games) {
      return Phrase.of(
          "{0} of {1} games",
          "{0} de {1} partidas", Counts.number(missed.games(length)), Counts.number(games));
    }
    return games == 1
        ? new Phrase("1 game", "1 partida")
        : Phrase.of("{0} games", "{0} partidas", Counts.number(games));
  }

  private boolean isSample() {
    return missed.games(request.longest()) < games;
  }

  List<Phrase> notices() {
    if (noMatch != null) {
      return List.of(noMatch);
    }
    List<Phrase> notices = new ArrayList<>();
    if (puzzles.size() < request.count()) {
      notices.add(
          Phrase.of(
              "Of the {0} puzzles wanted, these games have {1}: a mate needs a single first move.",
              "De los {0} problemas pedidos, estas partidas tienen {1}: el mate debe tener una sola primera jugada.",
              Counts.number(request.count()),
              Counts.number(puzzles.size())));
    }
    if (isSample()) {
      notices.add(
          new Phrase(
              "A fixed sample of the games was enough; --whole searches them all.",
              "Bastó una muestra fija de las partidas; --whole busca en todas."));
    }
    return notices;
  }
}
