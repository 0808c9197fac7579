package escaque.importer;

import escaque.input.Extent;
import escaque.input.Input;
import escaque.input.InputText;
import escaque.input.Split;
import escaque.input.SplitReader;
import escaque.input.SplitText;
import escaque.input.Splits;
import escaque.input.Storage;
import escaque.pgn.GameReader;
import java.io.Serializable;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;

/** Opens an import's inputs. Tasks carry it. */
record InputReader(Storage storage, ImportSettings settings) implements Serializable {
  InputText text(Input input, LongConsumer progress) {
    return new InputText(storage, input, settings.options(), progress);
  }

  /** A split's text, which the digester is given as it is read. */
  SplitText text(Split split, TextDigester digester, LongConsumer progress) {
    SplitText text = new SplitText(storage, split, settings.options(), progress);
    text.copyTo(digester);
    return text;
  }

  SplitReader games(Input input, GameReader reader, LongConsumer progress) {
    return new SplitReader(storage, whole(input), settings.options(), reader, progress);
  }

  Split whole(Input input) {
    return Splits.plan(storage, input, settings.options(), Long.MAX_VALUE).get(0);
  }

  /** What an input holds if it has no games; null if it has some. */
  @Nullable Extent extentIfEmpty(Input input) {
    try (SplitReader games = games(input, new GameReader(settings.options()), bytes -> {})) {
      return games.scan() ? null : games.extent();
    }
  }
}
