package escaque.report.page;

import static escaque.report.html.OfflinePage.word;

import escaque.text.Phrase;
import java.util.Map;

/** What the report's templates and scripts say. A script fills in {@code {0}} and {@code {1}}. */
final class ReportWords {
  static final Map<String, Phrase> ALL =
      Map.ofEntries(
          word("report", "Chess report", "Informe de ajedrez"),
          word("figures", "Figures", "Cifras"),
          word("charts", "Charts", "Gráficos"),
          word("showAll", "Show all", "Mostrar todo"),
          word("showMore", "Show more", "Mostrar más"),
          word("showFewer", "Show fewer", "Mostrar menos"),
          word("partOf", "{0} of {1}", "{0} de {1}"),
          word("search", "Search", "Buscar"),
          word("nothingFound", "Nothing matches “{0}”.", "Nada coincide con «{0}»."),
          word("found", "{0} found among {1}", "Coincidencias: {0} de {1}"),
          word("addSeries", "Add a line…", "Añadir una línea…"),
          word("details", "Under each figure", "Bajo cada cifra"),
          word("rarer", "rarer than usual", "menos de lo habitual"),
          word("commoner", "commoner", "más"),
          word("first", "Start", "Inicio"),
          word("previous", "Back", "Atrás"),
          word("next", "Forward", "Adelante"),
          word("last", "End", "Final"),
          word("flip", "Flip the board", "Girar el tablero"),
          word("move", "Move", "Jugada"),
          word("moves", "Moves", "Jugadas"),
          word("games", "Games", "Partidas"),
          word("oneGame", "1 game", "1 partida"),
          word("someGames", "{0} games", "{0} partidas"),
          word("openGames", "Open {0}", "Abrir {0}"),
          word("rating", "Rating", "Elo"),
          word("lastPlayed", "Last played", "Última vez"),
          word("startPosition", "Starting position", "Posición inicial"),
          word("unnamed", "Unnamed position", "Posición sin nombre"),
          word("otherMoves", "Other, or none", "Otra o ninguna"),
          word("total", "Total", "Total"),
          word(
              "endOfLine", "The explorer goes no deeper here.", "El explorador no sigue más allá."),
          word(
              "notHeld",
              "Too few games reach this position, or none.",
              "A esta posición llegan muy pocas partidas, o ninguna."),
          word("whiteView", "White / Draws / Black", "Blancas / Tablas / Negras"),
          word("playerView", "Wins / Draws / Losses", "Victorias / Tablas / Derrotas"),
          word("white", "White", "Blancas"),
          word("black", "Black", "Negras"),
          word("result", "Result", "Resultado"),
          word("date", "Date", "Fecha"),
          word("event", "Event", "Torneo"),
          word("opening", "Opening", "Apertura"),
          word(
              "gamesNote",
              "Search by player, event, date, result or opening. Choose a game to replay it.",
              "Busque por jugador, torneo, fecha, resultado o apertura. Elija una partida para reproducirla."),
          word("previousGame", "Previous game", "Partida anterior"),
          word("nextGame", "Next game", "Partida siguiente"),
          word("close", "Close", "Cerrar"),
          word("evaluation", "Evaluation", "Evaluación"),
          word("clock", "Clock", "Reloj"),
          word(
              "lacksNotes",
              "This game's notes are too long for the page; they are in its file.",
              "Las notas de esta partida no caben en la página; están en su archivo."));

  private ReportWords() {}
}
