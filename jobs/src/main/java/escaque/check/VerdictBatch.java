package escaque.check;

import escaque.input.Extent;
import escaque.pgn.Game;
import escaque.pgn.write.StandardWriter;
import escaque.text.Utf8Buffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The outcome of a run of games of one split, on its way from a worker to the output. */
final class VerdictBatch {
  static final int FULL_WEIGHT = 256 << 10;

  final List<Verdict> verdicts = new ArrayList<>();
  final Utf8Buffer clean = new Utf8Buffer();
  final Utf8Buffer rejects = new Utf8Buffer();
  final CheckTotals totals = new CheckTotals();

  /** What the whole split held; only its last batch has it. */
  @Nullable Extent extent;

  boolean endsInput;

  private int verdictWeight;

  void add(Verdict verdict) {
    verdicts.add(verdict);
    verdictWeight += verdict.weight();
  }

  void keep(Game game) {
    new StandardWriter(clean).write(game, Map.of());
  }

  /** A game whose file ended within a line gets line ends only if another game follows it. */
  void reject(byte[] original) {
    if (endsMidLine(rejects)) {
      rejects.append("\n\n");
    }
    rejects.append(original, 0, original.length);
  }

  static boolean endsMidLine(Utf8Buffer text) {
    int last = text.length() == 0 ? '\n' : text.array()[text.length() - 1];
    return last != '\n' && last != '\r';
  }

  boolean isFull() {
    return verdictWeight + clean.length() + rejects.length() >= FULL_WEIGHT;
  }
}
