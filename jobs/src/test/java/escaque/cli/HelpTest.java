package escaque.cli;

import static org.assertj.core.api.Assertions.assertThat;

import escaque.console.Console;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class HelpTest {
  static Stream<String> examples() {
    return Examples.ALL.lines();
  }

  @Test
  void theFrontPageHasAnExampleOfEachCommand() {
    String help = Run.escaque("--help").out();
    assertThat(
            Stream.of("check", "import", "report", "export", "sql", "puzzles", "db", "completion"))
        .allMatch(command -> help.contains("\n  escaque " + command + ' '));
  }

  @ParameterizedTest
  @MethodSource("examples")
  void anExampleIsInItsCommandsHelpAndParses(String example) {
    String[] words =
        Pattern.compile("\"([^\"]*)\"|\\S+")
            .matcher(example.replaceAll("^escaque | > .*", ""))
            .results()
            .map(word -> word.group(1) == null ? word.group() : word.group(1))
            .toArray(String[]::new);
    assertThat(Run.escaque(words[0], "--help").out()).contains("\n  " + example + '\n');
    assertThat(Main.commandLine(Console.system(), words).parseArgs(words).errors()).isEmpty();
  }
}
