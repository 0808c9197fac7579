package escaque.cli;

import static escaque.cli.Run.escaque;
import static org.assertj.core.api.Assertions.assertThat;

import escaque.console.Console;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import picocli.CommandLine;

class SpanishTest {
  private static final String GAMES =
      """
      [White "García, Ana"]
      [Black "Ruiz, Luis"]
      [TimeControl "600+5"]
      [Result "1-0"]

      1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7# 1-0

      [White "García, Pedro"]
      [Black "García, Ana"]
      [Result "1/2-1/2"]
      [SetUp "1"]
      [FEN "4k3/r7/8/8/8/8/4P3/R3K3 w - - 0 1"]

      1. Rxa7 Kd8 1/2-1/2

      [White "Soto, Eva"]
      [Black "Ruiz, Luis"]
      [Result "1/2-1/2"]
      [SetUp "1"]
      [FEN "5k2/5P2/4K3/8/8/8/8/8 w - - 0 1"]

      1. Kf6 1/2-1/2
      """;

  @TempDir static Path folder;

  @BeforeAll
  static void importGames() throws IOException {
    Files.writeString(folder.resolve("club.pgn"), GAMES);
    assertThat(spanish("import @club.pgn --db @db").err())
        .isEqualTo("Importación de 3 partidas de 1 archivo: válidas 3.\n");
  }

  @Test
  void everyCommandTakesTheLanguage() {
    List<CommandLine> commands = leaves(Main.commandLine(Console.system())).toList();
    assertThat(commands).extracting(CommandLine::getCommandName).contains("sql", "verify");
    assertThat(commands)
        .allSatisfy(
            command ->
                assertThat(command.getCommandSpec().findOption("--lang"))
                    .as(command.getCommandName())
                    .isNotNull());
  }

  @ParameterizedTest(name = "{0}")
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '~',
      textBlock =
          """
          import @club.pgn --db @db      | 0 | No hay nada nuevo que importar.
          db list --db @db               | 0 | partidas  válidas  sospechosas
          db verify --db @db             | 0 | Verificación de 3 partidas de 1 fuente: todo está bien.
          db upgrade --db @db            | 0 | está al día.
          db duplicates --db @db         | 0 | No hay partidas duplicadas.
          db players --db @db            | 0 | partidas  años  Elo máx.  nombre
          report @club.pgn --out @informe | 0 | Importación de 3 partidas
          annotate --db @db --engine @no --out @a.pgn | 2 | no se puede ejecutar el motor
          sql --db @db --out a.doc x     | 2 | no indica el formato
          db remove otra --db @db        | 2 | la base de datos no tiene la fuente otra
          export --db @db                | 0 | Exportación de 3 partidas.
          export --db @nada              | 2 | no hay ninguna base de datos en
          check @nada.pgn                | 2 | nada.pgn: no existe ese archivo o carpeta
          import @club.pgn               | 2 | falta indicar --db DIR; consulte `escaque import --help`
          db list --db @db --tabla       | 2 | no se reconoce '--tabla'
          annotate --nodes x --out a.pgn | 2 | 'x' no vale para --nodes N
          export --db @db --player García | 2 | coincide con estas 2 personas
          export --db @db --player Soto  | 0 | incluye "Soto, Eva" (1 partida).
          export --db @db --speed lenta  | 2 | no admite 'lenta'; elija entre bala, relámpago, rápida
          export --db @db --motif clavada | 2 | clavada absoluta, clavada relativa
          export --db @db --rating alto  | 2 | un intervalo como 2000-2200, 2400- o -1500, no 'alto'
          export --db @db --position 8/8 | 2 | el tablero no tiene ocho filas
          """)
  void commandsSpeakSpanish(String line, int status, String words) {
    Run run = spanish(line);
    assertThat(run.out() + run.err()).contains(words);
    assertThat(run.status()).isEqualTo(status);
  }

  @Test
  void exportTakesItsLettersFromTheLanguageWhereTheFormatAllows() {
    assertThat(spanish("export --db @db").out()).contains("Dxf7#");
    assertThat(spanish("export --db @db --notation en").out()).contains("Qxf7#");
    assertThat(spanish("export --db @db --standard").out()).contains("Qxf7#");
    assertThat(spanish("export --db @db --format epd").out()).hasLineCount(3);
    Run german = run("export --db @db --lang de");
    assertThat(german.out()).contains("Lc4");
    assertThat(german.err()).isEqualTo("Exported 3 games.\n");
  }

  @ParameterizedTest(name = "{0}")
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          --material RTPvRT                | --material KRPvKR              | 1
          --material rtpvrt --lang es      | --material KRPvKR              | 1
          --material KRPvKR --lang es      | --material KRPvKR              | 1
          --material RPvR                  | --material KRPvKR              | 1
          --material RPvR --lang es        | --material KPvK                | 1
          --moves Dxf7#                    | --moves Qxf7#                  | 1
          --moves Txa7,Rd8                 | --moves Rxa7,Kd8               | 1
          --moves Rf6 --lang es            | --moves Kf6                    | 1
          --speed Rápidas                  | --speed rapid                  | 1
          --ending ahogado,mate            | --ending stalemate,checkmate   | 2
          --result tablas                  | --result draw                  | 2
          --player Ana --color negras      | --player Ana --color black     | 1
          --player Ruiz --result derrota   | --player Ruiz --result loss    | 1
          --motif jaque                    | --motif check                  | 1
          """)
  void filtersTakeSpanishValues(String spanish, String english, int games) {
    String export = "export --db @db --format epd ";
    assertThat(run(export + spanish).out())
        .isEqualTo(run(export + english).out())
        .hasLineCount(games);
  }

  private static Stream<CommandLine> leaves(CommandLine command) {
    return command.getSubcommands().isEmpty()
        ? Stream.of(command)
        : command.getSubcommands().values().stream().flatMap(SpanishTest::leaves);
  }

  private static Run spanish(String line) {
    return run(line + " --lang es");
  }

  /** A word that starts with @ names a file of the folder. */
  private static Run run(String line) {
    return escaque(
        Stream.of(line.split(" ", -1))
            .map(word -> word.startsWith("@") ? folder.resolve(word.substring(1)) : word)
            .toArray());
  }
}
