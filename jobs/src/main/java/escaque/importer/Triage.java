package escaque.importer;

import escaque.console.Console;
import escaque.console.Progress;
import escaque.input.Input;
import escaque.spark.Engine;
import escaque.spark.OrderedJob;
import escaque.store.Digest;
import escaque.store.Source;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.LongConsumer;
import java.util.stream.IntStream;

/**
 * Finds which files are new to a database, by their text. Texts can be equal, or one the start of
 * the other, only if they have the same head, so a new file is rarely read beyond that.
 */
final class Triage {
  /** A file to import. The survey has its head and its prefixes. */
  record Arrival(Input input, Survey survey) {}

  private final Reading reading;
  private final Holdings holdings;
  private final Console console;

  /** The texts to look for in a file, by its head. Those too short for a head are under none. */
  private final Map<Digest, Set<Digest>> candidates = new HashMap<>();

  Triage(Reading reading, Holdings holdings, Console console) {
    this.reading = reading;
    this.holdings = holdings;
    this.console = console;
    holdings.byText().forEach((text, held) -> addCandidate(held.source().content().head(), text));
  }

  /** The files that add something, in order. The summary is told of the others. */
  List<Arrival> sort(List<Input> files, Summary summary) throws IOException {
    List<Survey> surveys = survey(files);
    Map<Digest, Input> withinLonger = new HashMap<>();
    for (int index = 0; index < files.size(); index++) {
      Survey survey = surveys.get(index);
      for (Digest prefix : survey.prefixes()) {
        if (!prefix.equals(survey.whole())) {
          withinLonger.put(prefix, files.get(index));
        }
      }
    }
    List<Arrival> arrivals = new ArrayList<>();
    Map<Digest, Input> taken = new HashMap<>();
    for (int index = 0; index < files.size(); index++) {
      Input file = files.get(index);
      Survey survey = surveys.get(index);
      Source holder = holdings.holderOf(survey);
      Input sibling = withinLonger.getOrDefault(survey.whole(), taken.get(survey.whole()));
      if (holder != null) {
        summary.alreadyHeld(file, holder);
      } else if (sibling != null) {
        summary.repeats(file, sibling);
      } else {
        arrivals.add(new Arrival(file, survey));
        if (survey.prefixes().contains(survey.whole())) {
          taken.put(survey.whole(), file);
        }
      }
    }
    return arrivals;
  }

  private List<Survey> survey(List<Input> files) throws IOException {
    List<Survey> surveys = new ArrayList<>();
    Map<Digest, Integer> heads = new HashMap<>();
    for (Input file : files) {
      Survey start = reading.compare(file, Set.of(), bytes -> {});
      surveys.add(start);
      heads.merge(start.head(), 1, Integer::sum);
    }
    List<Integer> alike = new ArrayList<>();
    for (int index = 0; index < files.size(); index++) {
      Survey start = surveys.get(index);
      if (files.size() > 1 && start.whole().length() < Survey.HEAD_LENGTH) {
        addCandidate(start.head(), start.whole());
      } else if (heads.getOrDefault(start.head(), 0) > 1) {
        alike.add(index);
      }
    }
    resurvey(alike, files, surveys, reading::surveyAll);
    alike.forEach(index -> addCandidate(surveys.get(index).head(), surveys.get(index).whole()));
    compareWithCandidates(files, surveys);
    return surveys;
  }

  private void compareWithCandidates(List<Input> files, List<Survey> surveys) {
    Set<Digest> headless = candidates.getOrDefault(Digest.EMPTY, Set.of());
    Map<Digest, Set<Digest>> byHead = new HashMap<>();
    Map<Input, Set<Digest>> sought = new HashMap<>();
    for (int index = 0; index < files.size(); index++) {
      Digest head = surveys.get(index).head();
      Set<Digest> own = candidates.get(head);
      if (own != null) {
        sought.put(files.get(index), byHead.computeIfAbsent(head, key -> union(own, headless)));
      } else if (!headless.isEmpty()) {
        sought.put(files.get(index), headless);
      }
    }
    List<Integer> suspects =
        IntStream.range(0, files.size())
            .filter(index -> sought.containsKey(files.get(index)))
            .boxed()
            .toList();
    Reading task = reading;
    resurvey(
        suspects,
        files,
        surveys,
        (file, progress) -> task.compare(file, sought.getOrDefault(file, Set.of()), progress));
  }

  private void addCandidate(Digest head, Digest text) {
    if (text.length() > 0) {
      Digest key = text.length() < Survey.HEAD_LENGTH ? Digest.EMPTY : head;
      candidates.computeIfAbsent(key, unused -> new HashSet<>()).add(text);
    }
  }

  /** Replaces the surveys of some of the files, in one Spark job. */
  private void resurvey(
      List<Integer> some,
      List<Input> files,
      List<Survey> surveys,
      OrderedJob.Work<Input, Survey> work) {
    if (some.isEmpty()) {
      return;
    }
    int tasks = Math.min(some.size(), 4 * Engine.parallelism());
    List<List<Input>> shares = new ArrayList<>();
    for (int task = 0; task < tasks; task++) {
      List<Integer> share =
          some.subList(some.size() * task / tasks, some.size() * (task + 1) / tasks);
      shares.add(share.stream().map(files::get).toList());
    }
    long bytes = some.stream().mapToLong(index -> files.get(index).size()).sum();
    try (Progress progress = Progress.ofBytes(console, "Comparing", bytes);
        OrderedJob<List<Survey>> job =
            new OrderedJob<>(shares, (share, told) -> each(share, work, told), progress::advance)) {
      int done = 0;
      while (done < some.size()) {
        for (Survey survey : job.next()) {
          surveys.set(some.get(done++), survey);
        }
      }
    }
  }

  private static List<Survey> each(
      List<Input> files, OrderedJob.Work<Input, Survey> work, LongConsumer progress)
      throws IOException {
    List<Survey> surveys = new ArrayList<>();
    for (Input file : files) {
      surveys.add(work.apply(file, progress));
    }
    return surveys;
  }

  private static Set<Digest> union(Set<Digest> one, Set<Digest> other) {
    Set<Digest> both = new HashSet<>(one);
    both.addAll(other);
    return both;
  }
}
