package escaque.check;

import static java.nio.charset.StandardCharsets.UTF_8;

import escaque.console.Console;
import escaque.input.Damage;
import escaque.input.Extent;
import escaque.problem.Names;
import escaque.problem.Problem;
import escaque.repair.Chain;
import escaque.repair.Suggestions;
import escaque.rules.Fen;
import escaque.rules.Position;
import escaque.rules.Role;
import escaque.rules.Square;
import escaque.text.Language;
import escaque.text.Phrase;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import org.jspecify.annotations.Nullable;

/** Prints problems as compilers do: where, what and why, the line itself, and what to do. */
final class TextPrinter implements Printer {
  private static final int MAX_NAME = 60;

  private final Writer out;
  private final CheckSettings settings;
  private final Language language;

  TextPrinter(OutputStream out, CheckSettings settings) {
    this.out = new BufferedWriter(new OutputStreamWriter(out, UTF_8));
    this.settings = settings;
    this.language = settings.language();
  }

  @Override
  public void verdict(String file, Extent before, Verdict verdict) throws IOException {
    long line = before.lines() + verdict.line();
    String game = title(before.games() + verdict.number(), verdict);
    if (verdict.details().isEmpty()) {
      print(file + ':' + line + ": " + say("valid", "válida") + ": " + game);
    }
    for (Verdict.Detail detail : verdict.details()) {
      problem(file, line + detail.problem().linesIn(), game, detail);
      suggestions(line, detail);
      if (verdict.repair() != null && detail.fits().wasSearched()) {
        print("  " + say("repaired: {0}", "reparada: {0}", verdict.repair().describe()));
      }
      print("");
    }
  }

  @Override
  public void damage(String file, Damage damage) throws IOException {
    String place = damage.line() == 0 ? file : file + ':' + damage.line();
    print(place + ": error[" + damage.code() + "]: " + damage.message().in(language));
    print("");
  }

  @Override
  public void totals(CheckTotals totals) throws IOException {
    for (String line : totals.lines(language)) {
      print(line);
    }
  }

  @Override
  public void flush() throws IOException {
    out.flush();
  }

  private void problem(String file, long line, String game, Verdict.Detail detail)
      throws IOException {
    Problem problem = detail.problem();
    String level =
        switch (problem.code().status()) {
          case ILLEGAL, CORRUPT -> "error";
          case UNSUPPORTED -> say("note", "nota");
          case VALID, SUSPECT -> say("warning", "aviso");
        };
    String place = file + ':' + line + ':' + problem.column();
    print(place + ": " + level + '[' + problem.code().id() + "]: " + problem.message(language));
    LineExcerpt excerpt = detail.excerpt();
    String gutter = "  " + line + " | ";
    print(gutter + excerpt.text());
    print(
        " ".repeat(gutter.length() - 2)
            + "| "
            + " ".repeat(excerpt.start())
            + "^".repeat(excerpt.length()));
    Position position = detail.position();
    if (position == null) {
      print("  " + game);
    } else {
      print(
          "  "
              + say(
                  "{0}, at move {1}",
                  "{0}, en la jugada {1}", game, Names.number(position).strip()));
      if (settings.drawsBoards()) {
        board(position);
      }
    }
    if (problem.help(language) != null) {
      print("  " + say("help: {0}", "ayuda: {0}", String.valueOf(problem.help(language))));
    }
  }

  private void suggestions(long gameLine, Verdict.Detail detail) throws IOException {
    Suggestions.Fits fits = detail.fits();
    for (Chain chain : fits.chains()) {
      Phrase changes =
          chain.describe(
              change ->
                  Phrase.of(
                      "{0} (line {1})",
                      "{0} (línea {1})", change.describe(), gameLine + change.linesIn()));
      print(
          "  "
              + (chain.isComplete()
                  ? say(
                      "help: the rest replays with {0}", "ayuda: el resto cuadra con {0}", changes)
                  : say(
                      "help: with {0} the score replays as far as `{1}`, where no small change was found to mend it",
                      "ayuda: con {0} la partida cuadra hasta `{1}`, donde no se halló un cambio pequeño que la arregle",
                      changes,
                      chain.failingMove())));
    }
    if (fits.chains().isEmpty() && fits.wasSearched() && detail.problem().help(language) == null) {
      print(
          "  "
              + say(
                  "help: no small changes were found that make the rest replay; several moves here may be lost or wrong",
                  "ayuda: el resto no cuadra con unos pocos cambios pequeños, así que aquí pueden faltar o estar mal varias jugadas"));
    }
  }

  private void board(Position position) throws IOException {
    for (int rank = 7; rank >= 0; rank--) {
      StringBuilder row = new StringBuilder("    ").append(rank + 1).append(' ');
      for (int square = Square.of(0, rank); square <= Square.of(7, rank); square++) {
        row.append(' ')
            .append(position.roleAt(square) == Role.NONE ? '.' : Fen.letterAt(position, square));
      }
      print(row.toString());
    }
    print("       a b c d e f g h");
  }

  private String title(long number, Verdict verdict) {
    String game = say("game {0}", "partida {0}", number);
    boolean isAnonymous = verdict.white() == null && verdict.black() == null;
    return isAnonymous ? game : game + ", " + name(verdict.white()) + " - " + name(verdict.black());
  }

  private static String name(@Nullable String player) {
    if (player == null) {
      return "?";
    }
    return player.length() <= MAX_NAME ? player : player.substring(0, MAX_NAME) + "…";
  }

  private String say(String english, String spanish, Object... arguments) {
    return Phrase.of(english, spanish, arguments).in(language);
  }

  private void print(String line) throws IOException {
    out.write(Console.inert(line));
    out.write('\n');
  }
}
