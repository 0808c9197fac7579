package escaque.annotate;

import escaque.analysis.annotation.Annotations;
import escaque.analysis.annotation.Eval;
import escaque.console.Console;
import escaque.input.IoErrors;
import escaque.rules.Fen;
import escaque.rules.Position;
import escaque.text.Phrase;
import escaque.text.UserError;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Asks an engine about positions. Each search has one thread and an empty memory, so its result
 * does not depend on the ones before. An engine that misbehaves is restarted and asked once more.
 */
final class UciEngine implements AutoCloseable {
  /** Enough to show the idea, and no more than a short search has really looked at. */
  private static final int MAX_LINE_PLIES = 8;

  /** The last report may be of a search that was cut short, with only a stub of a line. */
  private static final int REPORTS_KEPT = 4;

  private static final int MAX_NAME = 60;

  private static final Pattern SCORE =
      Pattern.compile("\\sscore\\s+(cp|mate)\\s+([-+]?\\d{1,6})\\b");
  private static final Pattern LINE = Pattern.compile("\\spv\\s+(.*)");
  private static final Pattern NOT_BEST = Pattern.compile("\\s(string\\s|multipv\\s+(?!1\\b))");
  private static final Pattern BLANKS = Pattern.compile("\\s+");

  private final EngineSettings settings;
  private final Path program;
  private @Nullable EngineProcess process;
  private String name = "";
  private boolean playsChess960;

  /** Starts it, or throws a {@link UserError}. */
  UciEngine(EngineSettings settings) {
    this.settings = settings;
    this.program = settings.locate();
    try {
      running();
    } catch (IOException e) {
      close();
      throw new UserError(
          Phrase.of(
              "{0} does not work as a UCI engine: {1}",
              "{0} no funciona como motor UCI: {1}", program, IoErrors.cause(e)),
          e);
    }
  }

  /** As in "Stockfish 15.1". */
  String name() {
    return name.isEmpty() ? String.valueOf(program.getFileName()) : name;
  }

  SearchResult search(SearchPosition position) {
    if (position.isChess960() && !playsChess960) {
      return SearchResult.failed("it does not play Chess960");
    }
    SearchResult result = attempt(position);
    result = result.isFailure() ? attempt(position) : result;
    // One that cannot judge the first position either is broken, and would only waste hours.
    if (result.isFailure() && attempt(new SearchPosition(Fen.INITIAL, false)).isFailure()) {
      throw new UserError(
          Phrase.of(
              "the engine {0} fails on every position: {1}",
              "el motor {0} falla en todas las posiciones: {1}", program, result.failure()));
    }
    return result;
  }

  @Override
  public void close() {
    if (process != null) {
      process.close();
      process = null;
    }
  }

  private SearchResult attempt(SearchPosition position) {
    try {
      return ask(running(), position);
    } catch (IOException e) {
      close();
      return SearchResult.failed(IoErrors.cause(e).english());
    }
  }

  private EngineProcess running() throws IOException {
    if (process != null) {
      return process;
    }
    EngineProcess started = EngineProcess.start(program);
    process = started;
    long deadline = deadline();
    started.send("uci");
    for (String line = ""; !line.equals("uciok"); line = started.receive(deadline)) {
      if (line.startsWith("id name ")) {
        String given = line.substring("id name ".length()).strip();
        name = Console.inert(given.substring(0, Math.min(given.length(), MAX_NAME)));
      } else if (line.startsWith("option name Threads ")) {
        started.send("setoption name Threads value 1");
      }
      playsChess960 |= line.startsWith("option name UCI_Chess960 ");
    }
    return started;
  }

  private SearchResult ask(EngineProcess engine, SearchPosition position) throws IOException {
    long deadline = deadline();
    if (playsChess960) {
      engine.send("setoption name UCI_Chess960 value " + position.isChess960());
    }
    engine.send("ucinewgame", "isready");
    String line = "";
    while (!line.equals("readyok")) {
      line = engine.receive(deadline);
    }
    engine.send("position fen " + position.fen(), "go nodes " + settings.nodes());
    List<String> reports = new ArrayList<>();
    for (; !line.startsWith("bestmove"); line = engine.receive(deadline)) {
      if (line.startsWith("info") && SCORE.matcher(line).find() && !NOT_BEST.matcher(line).find()) {
        reports.add(line);
        reports.subList(0, Math.max(0, reports.size() - REPORTS_KEPT)).clear();
      }
    }
    return result(position.board(), reports, List.of(BLANKS.split(line, -1)));
  }

  private static SearchResult result(Position board, List<String> reports, List<String> answer)
      throws IOException {
    List<String> best = answer.subList(1, Math.min(2, answer.size()));
    if (SearchResult.legalMoves(board, best).isEmpty()) {
      throw new IOException("it answered with no legal move");
    }
    int eval = reports.isEmpty() ? Annotations.NONE : eval(reports.get(reports.size() - 1));
    if (eval == Annotations.NONE) {
      throw new IOException("it gave no evaluation");
    }
    List<String> line = best;
    for (String report : reports) {
      Matcher given = LINE.matcher(report);
      List<String> moves = given.find() ? List.of(BLANKS.split(given.group(1), -1)) : best;
      boolean isStub = report.contains("bound") && moves.size() < line.size();
      line = (moves.get(0).equals(best.get(0)) && !isStub) ? moves : line;
    }
    int plies = Math.min(MAX_LINE_PLIES, SearchResult.legalMoves(board, line).size());
    return new SearchResult(
        Eval.seenBy(board.turn(), eval), String.join(" ", line.subList(0, plies)), "");
  }

  /** From the side to move. */
  private static int eval(String info) {
    Matcher score = SCORE.matcher(info);
    if (!score.find()) {
      return Annotations.NONE;
    }
    int amount = Integer.parseInt(score.group(2));
    if (score.group(1).equals("cp")) {
      return Math.abs(amount) <= Eval.MAX_CENTIPAWNS ? amount : Annotations.NONE;
    }
    int mate = Eval.mateIn(Math.abs(amount));
    return mate == Annotations.NONE ? mate : Integer.signum(amount) * mate;
  }

  private long deadline() {
    // Unlike Duration.toNanos, this does not overflow on the timeout of a huge --nodes.
    return System.nanoTime() + TimeUnit.NANOSECONDS.convert(settings.timeout());
  }
}
