package escaque.cli;

import escaque.text.Phrase;
import java.util.List;
import picocli.CommandLine.MissingParameterException;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.OverwrittenOptionException;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.UnmatchedArgumentException;

/** Says what is wrong with a command line. Picocli's own messages are in English alone. */
final class UsageMistakes {
  private UsageMistakes() {}

  static Phrase describe(ParameterException e) {
    String message = String.valueOf(e.getMessage()).replaceFirst("^Error: ", "");
    String english = Character.toLowerCase(message.charAt(0)) + message.substring(1);
    return new Phrase(english, spanish(e, english));
  }

  private static String spanish(ParameterException e, String otherwise) {
    if (e instanceof UnmatchedArgumentException unmatched) {
      return "no se reconoce '" + String.join("', '", unmatched.getUnmatched()) + "'";
    } else if (e instanceof MissingParameterException missing) {
      List<String> names = missing.getMissing().stream().map(UsageMistakes::usage).toList();
      return "falta indicar " + String.join(", ", names);
    } else if (e instanceof OverwrittenOptionException repeated) {
      return usage(repeated.getOverwritten()) + " solo puede darse una vez";
    } else if (e.getArgSpec() != null && e.getValue() != null) {
      return "'" + e.getValue() + "' no vale para " + usage(e.getArgSpec());
    }
    return otherwise;
  }

  private static String usage(ArgSpec flag) {
    if (flag instanceof OptionSpec option) {
      return option.longestName() + (option.arity().max() == 0 ? "" : " " + option.paramLabel());
    }
    return flag.paramLabel();
  }
}
