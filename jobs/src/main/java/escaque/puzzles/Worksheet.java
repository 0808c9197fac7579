package escaque.puzzles;

import static escaque.report.html.OfflinePage.word;

import escaque.analysis.mate.MatePattern;
import escaque.analysis.solver.MateSolver;
import escaque.console.Counts;
import escaque.report.figures.CellText;
import escaque.report.figures.TableColumn;
import escaque.report.game.Scale;
import escaque.report.html.BoardSteps;
import escaque.report.html.Diagram;
import escaque.report.html.GameOrigin;
import escaque.report.html.OfflinePage;
import escaque.rules.Move;
import escaque.rules.Position;
import escaque.text.Language;
import escaque.text.Phrase;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** The page that prints as a worksheet and can be solved on screen. */
final class Worksheet {
  private static final OfflinePage PAGE =
      new OfflinePage(
          "worksheet",
          List.of("worksheet"),
          List.of("worksheet"),
          Map.ofEntries(
              word("worksheet", "Chess worksheet", "Hoja de problemas de ajedrez"),
              word(
                  "task",
                  "Find the one move that forces mate in time.",
                  "Encuentra la única jugada que fuerza el mate a tiempo."),
              word(
                  "howToMove",
                  "Move on the board, or type your move.",
                  "Mueve en el tablero o escribe tu jugada."),
              word("name", "Name", "Nombre"),
              word("date", "Date", "Fecha"),
              word("typeMove", "Your move", "Tu jugada"),
              word("again", "Restart", "Reiniciar"),
              word("hint", "Hint", "Pista"),
              word("wrongMove", "{0} does not mate in time.", "{0} no da mate a tiempo."),
              word("illegalMove", "“{0}” is no legal move.", "«{0}» no es una jugada legal."),
              word("goOn", "Good. Go on.", "Bien. Sigue."),
              word("solved", "Solved!", "¡Resuelto!"),
              word("solvedCount", "Solved: {0} of {1}", "Resueltos: {0} de {1}"),
              word("solutions", "Solutions", "Soluciones"),
              word("showSolutions", "Show the solutions", "Mostrar las soluciones"),
              word("hideSolutions", "Hide the solutions", "Ocultar las soluciones"),
              word("missedMates", "Missed mates", "Mates que no se vieron"),
              word("rating", "Rating", "Elo")));

  /** A puzzle for the template. */
  record Entry(
      String task,
      String side,
      Diagram diagram,
      String answers,
      GameOrigin origin,
      String lastMove,
      String solution,
      List<String> variations,
      String pattern,
      String fate) {}

  /** The missed mates of some ratings, with a cell for each length. */
  record Band(String name, List<Misses> cells) {}

  record Misses(String count, String share) {}

  private final PuzzleSet set;
  private final Language language;
  private final CellText cells;
  private final MateSolver solver = new MateSolver();

  private Worksheet(PuzzleSet set, Language language) {
    this.set = set;
    this.language = language;
    cells = new CellText(language);
  }

  static String of(PuzzleSet set, Language language) throws IOException {
    return PAGE.html(language, new Worksheet(set, language).contents());
  }

  private Map<String, Object> contents() {
    Map<String, Object> page = new HashMap<>();
    page.put("subject", set.subject);
    page.put("headline", cells.words(set.headline()));
    page.put("filters", set.choices().stream().map(cells::words).toList());
    page.put("notices", set.notices().stream().map(cells::words).toList());
    page.put("puzzles", set.puzzles.stream().map(this::entry).toList());
    page.put("hasPuzzles", !set.puzzles.isEmpty());
    if (set.games > 0) {
      page.put("missed", missed());
    }
    return page;
  }

  private Entry entry(SolvedPuzzle puzzle) {
    Position position = puzzle.position();
    int last = puzzle.lastMove();
    int length = puzzle.candidate().length();
    MatePattern pattern = puzzle.pattern();
    return new Entry(
        cells.words(puzzle.task()),
        puzzle.isWhiteToMove() ? "white" : "black",
        new Diagram(
            BoardSteps.board(position),
            !puzzle.isWhiteToMove(),
            last == Move.NONE ? null : BoardSteps.step(last, language),
            null),
        OfflinePage.json(
            AnswerTree.of(solver, position, length, puzzle.solution().mainLine(), language)),
        puzzle.origin(language),
        last == Move.NONE
            ? ""
            : cells.words(
                Phrase.of("After {0}", "Tras {0}", puzzle.gameMove(puzzle.candidate().ply() - 1))),
        puzzle.mainLine(language),
        puzzle.variations(language),
        pattern == null ? "" : cells.words(pattern.title()),
        cells.words(puzzle.fate()));
  }

  private Map<String, Object> missed() {
    List<Integer> lengths = set.request.lengths();
    List<Band> bands = new ArrayList<>();
    for (int band = 0; band < MissedMates.BANDS; band++) {
      int[] one = {band};
      if (lengths.stream().anyMatch(length -> set.missed.chances(length, IntStream.of(one)) > 0)) {
        bands.add(band(Scale.RATING.label(band).name(), one));
      }
    }
    if (bands.size() != 1) {
      bands.add(band(new Phrase("All", "Total"), IntStream.range(0, MissedMates.BANDS).toArray()));
    }
    Phrase note =
        Phrase.of(
            "Of the positions in which {0} could force mate in just so many moves, those in which another move was played, even one that mates later.",
            "De las posiciones en que {0} podía forzar el mate en justo esas jugadas, aquellas en que se jugó otra cosa, aunque diera mate más tarde.",
            set.filters.hasPlayer()
                ? new Phrase("this player", "este jugador")
                : new Phrase("a player", "un jugador"));
    List<String> headings =
        lengths.stream()
            .map(
                length ->
                    cells.words(
                        Phrase.of(
                            "Mate in {0} ({1})",
                            "Mate en {0} ({1})", length, set.searched(length))))
            .toList();
    return Map.of("note", cells.words(note), "headings", headings, "rows", bands);
  }

  private Band band(Phrase name, int[] bands) {
    List<Misses> row = new ArrayList<>();
    for (int length : set.request.lengths()) {
      long chances = set.missed.chances(length, IntStream.of(bands));
      long misses = set.missed.misses(length, IntStream.of(bands));
      Phrase count =
          Phrase.of("{0} of {1}", "{0} de {1}", Counts.number(misses), Counts.number(chances));
      boolean isEnough = chances >= TableColumn.ENOUGH_CASES;
      row.add(
          new Misses(
              chances == 0 ? "–" : cells.words(count),
              isEnough ? Math.round(100.0 * misses / chances) + "%" : " "));
    }
    return new Band(cells.words(name), row);
  }
}
