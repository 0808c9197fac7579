package escaque.check;

import escaque.console.Counts;
import escaque.console.Noun;
import escaque.pgn.Game;
import escaque.problem.Code;
import escaque.problem.Status;
import escaque.text.Language;
import escaque.text.Phrase;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/** The counts with which a check ends; every game is in exactly one status. */
final class CheckTotals {
  private final Map<Status, Long> notValid = new EnumMap<>(Status.class);
  private final Map<Code, Long> problems = new EnumMap<>(Code.class);
  private long games;
  private long plies;
  private long mates;
  private long repaired;
  private long ambiguousDates;

  void count(Game game) {
    games++;
    plies += game.plies();
    ambiguousDates += game.tags().hasAmbiguousDate() ? 1 : 0;
    if (game.status().isSound() && game.endsInMate()) {
      mates++;
    }
    if (game.status() != Status.VALID) {
      increase(notValid, game.status(), 1);
      for (int index = 0; index < game.problems().size(); index++) {
        increase(problems, game.problems().get(index).code(), 1);
      }
    }
  }

  void countRepair() {
    repaired++;
  }

  void add(CheckTotals other) {
    games += other.games;
    plies += other.plies;
    mates += other.mates;
    ambiguousDates += other.ambiguousDates;
    repaired += other.repaired;
    for (Map.Entry<Status, Long> entry : other.notValid.entrySet()) {
      increase(notValid, entry.getKey(), entry.getValue());
    }
    for (Map.Entry<Code, Long> entry : other.problems.entrySet()) {
      increase(problems, entry.getKey(), entry.getValue());
    }
  }

  long games() {
    return games;
  }

  long ambiguousDates() {
    return ambiguousDates;
  }

  long repaired() {
    return repaired;
  }

  long sound() {
    return count(Status.VALID) + count(Status.SUSPECT);
  }

  long count(Status status) {
    long valid = games;
    for (long count : notValid.values()) {
      valid -= count;
    }
    return status == Status.VALID ? valid : notValid.getOrDefault(status, 0L);
  }

  List<String> lines(Language language) {
    List<String> lines = new ArrayList<>();
    for (Map.Entry<Code, Long> entry : problems.entrySet()) {
      String count = Counts.grouped(entry.getValue(), language);
      lines.add(" ".repeat(Math.max(0, 9 - count.length())) + count + "  " + entry.getKey().id());
    }
    lines.add(
        Phrase.of(
                "{0} replayed; {1}",
                "{0} en el tablero; {1}", Noun.HALF_MOVE.counted(plies), Noun.MATE.counted(mates))
            .in(language));
    lines.add(
        Phrase.of(
                "{0}: {1} valid, {2} suspect, {3} illegal, {4} corrupt, {5} unsupported",
                "{0}: válidas {1}, sospechosas {2}, ilegales {3}, dañadas {4}, de otras variantes {5}",
                Noun.GAME.counted(games),
                Counts.grouped(count(Status.VALID), language),
                Counts.grouped(count(Status.SUSPECT), language),
                Counts.grouped(count(Status.ILLEGAL), language),
                Counts.grouped(count(Status.CORRUPT), language),
                Counts.grouped(count(Status.UNSUPPORTED), language))
            .in(language));
    return lines;
  }

  private static <K> void increase(Map<K, Long> counts, K key, long amount) {
    counts.put(key, counts.getOrDefault(key, 0L) + amount);
  }
}
