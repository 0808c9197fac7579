package escaque.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Model.PositionalParamSpec;

/**
 * Options and parameters, each declared by the initializer of a field. Picocli's annotations could
 * say the same, but reading them takes a third of a short check.
 */
abstract class Flags {
  /** What the command line gave for one option or parameter. */
  record Flag<T>(ArgSpec spec) {
    @Nullable T orNull() {
      return spec.getValue();
    }

    T or(T otherwise) {
      return Objects.requireNonNullElse(orNull(), otherwise);
    }

    /** Of a flag that is required. */
    T value() {
      return Objects.requireNonNull(orNull());
    }
  }

  /** In the order of the help. */
  final List<ArgSpec> declared = new ArrayList<>();

  final Flag<Boolean> toggle(String name, String description) {
    return declare(OptionSpec.builder(name).type(boolean.class).description(description).build());
  }

  /** The usage is the option's names and then its value's label, as in {@code --out DIR}. */
  final <T> Flag<T> option(String usage, Class<T> type, String description) {
    return declare(builder(usage, description).type(type).build());
  }

  final Flag<String> option(String usage, String description) {
    return option(usage, String.class, description);
  }

  final Flag<String> required(String usage, String description) {
    return declare(builder(usage, description).type(String.class).required(true).build());
  }

  final Flag<List<String>> repeatable(String usage, String description) {
    return declare(builder(usage, description).type(List.class).build());
  }

  final Flag<List<String>> commaSeparated(String usage, String description) {
    // Only a comma after a value parts two: picocli would split a lone one into no values at all.
    return declare(
        builder(usage, description)
            .type(List.class)
            .splitRegex("(?<=[^,]),")
            .splitRegexSynopsisLabel(",")
            .build());
  }

  /** The arity is how many may be given, as in {@code 0..1} or {@code 1..*}. */
  final Flag<List<String>> parameters(String label, String arity, String description) {
    return declare(
        PositionalParamSpec.builder()
            .paramLabel(label)
            .arity(arity)
            .required(!arity.startsWith("0"))
            .description(description)
            .type(List.class)
            .build());
  }

  /** Takes in flags that several commands share. */
  final <F extends Flags> F include(F shared) {
    declared.addAll(shared.declared);
    return shared;
  }

  private <T> Flag<T> declare(ArgSpec spec) {
    declared.add(spec);
    return new Flag<>(spec);
  }

  private static OptionSpec.Builder builder(String usage, String description) {
    int label = usage.lastIndexOf(' ');
    return OptionSpec.builder(usage.substring(0, label).split(" ", -1))
        .paramLabel(usage.substring(label + 1))
        .description(description);
  }
}
