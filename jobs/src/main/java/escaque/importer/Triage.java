package escaque.importer;

import escaque.console.Console;
import escaque.console.Progress;
import escaque.input.Input;
import escaque.spark.OrderedJob;
import escaque.store.rows.Slice;
import escaque.store.table.Database;
import escaque.store.table.Digest;
import escaque.store.table.Source;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Finds which files are new to a database, by their text. Texts can be equal, or one the start of
 * the other, only if they have the same head, so a new file is rarely read beyond that.
 */
final class Triage {
  /** A file to import. The survey has its head and its prefixes. */
  record Arrival(Input input, Survey survey) {}

  private final Reading reading;
  private final Database database;
  private final Holdings holdings;
  private final Console console;
  private final Summary summary;
  private final Map<Input, Survey> surveys = new HashMap<>();

  /** The texts to look for in a file, by its head. */
  private final Map<Digest, Set<Digest>> byHead = new HashMap<>();

  /** Texts too short to have a head, which any file may start with. */
  private final Set<Digest> headless = new HashSet<>();

  Triage(Reading reading, Database database, Console console, Summary summary) {
    this.reading = reading;
    this.database = database;
    this.holdings = new Holdings(database.volumes());
    this.console = console;
    this.summary = summary;
    holdings.byText().forEach((text, held) -> seek(held.source().content().head(), text));
  }

  /** The files that add something, in order. The summary is told of the others. */
  List<Arrival> sort(List<Input> files) throws IOException {
    survey(files);
    Map<Digest, Input> taken = new HashMap<>();
    for (Input file : files) {
      for (Digest prefix : surveyOf(file).prefixes()) {
        if (!prefix.equals(surveyOf(file).whole())) {
          taken.put(prefix, file);
        }
      }
    }
    List<Arrival> arrivals = new ArrayList<>();
    for (Input file : files) {
      Survey survey = surveyOf(file);
      Source holder = holdings.holderOf(survey);
      Input sibling = taken.get(survey.whole());
      if (holder != null) {
        summary.alreadyHeld(file, survey.damage(), holder);
      } else if (sibling != null) {
        summary.repeats(file, survey.damage(), sibling);
      } else {
        arrivals.add(new Arrival(file, survey));
        if (survey.prefixes().contains(survey.whole())) {
          taken.put(survey.whole(), file);
        }
      }
    }
    return withoutExcerpts(arrivals);
  }

  /** Heads first; then all of the files that share one; then each against what it might equal. */
  private void survey(List<Input> files) throws IOException {
    Map<Digest, Integer> heads = new HashMap<>();
    for (Input file : files) {
      surveys.put(file, reading.compare(file, Set.of(), bytes -> {}));
      heads.merge(surveyOf(file).head(), 1, Integer::sum);
    }
    List<Input> alike =
        files.stream()
            .filter(file -> hasHead(file) && heads.getOrDefault(surveyOf(file).head(), 0) > 1)
            .toList();
    resurvey(alike, reading::surveyAll);
    Stream.concat(alike.stream(), files.stream().filter(file -> files.size() > 1 && !hasHead(file)))
        .forEach(file -> seek(surveyOf(file).head(), surveyOf(file).whole()));

    byHead.values().forEach(texts -> texts.addAll(headless));
    Map<Input, Set<Digest>> sought = new HashMap<>();
    files.forEach(file -> sought.put(file, byHead.getOrDefault(surveyOf(file).head(), headless)));
    sought.values().removeIf(Set::isEmpty);
    Reading task = reading;
    resurvey(
        List.copyOf(sought.keySet()),
        (file, progress) -> task.compare(file, sought.getOrDefault(file, Set.of()), progress));
  }

  private List<Arrival> withoutExcerpts(List<Arrival> arrivals) {
    List<Excerpt> excerpts = new ArrayList<>();
    List<Slice> slices = List.of();
    for (Arrival arrival : arrivals) {
      for (Source longer : holdings.thatMayStartWith(arrival.survey())) {
        slices = slices.isEmpty() ? Slice.all(database) : slices;
        excerpts.add(Excerpt.of(arrival.input(), longer, slices));
      }
    }
    Reading task = reading;
    List<Boolean> stored =
        SharedOut.map(
            excerpts,
            (excerpt, progress) -> excerpt.isStored(task, progress),
            progress(excerpts.stream().map(Excerpt::input).toList()));
    Set<Input> held = new HashSet<>();
    for (int index = 0; index < excerpts.size(); index++) {
      Excerpt excerpt = excerpts.get(index);
      if (stored.get(index) && held.add(excerpt.input())) {
        summary.alreadyHeld(excerpt.input(), surveyOf(excerpt.input()).damage(), excerpt.source());
      }
    }
    return arrivals.stream().filter(arrival -> !held.contains(arrival.input())).toList();
  }

  private void seek(Digest head, Digest text) {
    if (text.length() >= Survey.HEAD_LENGTH) {
      byHead.computeIfAbsent(head, unused -> new HashSet<>()).add(text);
    } else if (text.length() > 0) {
      headless.add(text);
    }
  }

  private void resurvey(List<Input> files, OrderedJob.Work<Input, Survey> work) {
    List<Survey> results = SharedOut.map(files, work, progress(files));
    for (int index = 0; index < files.size(); index++) {
      surveys.put(files.get(index), results.get(index));
    }
  }

  private Progress progress(List<Input> files) {
    return Progress.ofBytes(console, "Comparing", files.stream().mapToLong(Input::size).sum());
  }

  private boolean hasHead(Input file) {
    return surveyOf(file).whole().length() >= Survey.HEAD_LENGTH;
  }

  private Survey surveyOf(Input file) {
    return surveys.getOrDefault(file, Survey.EMPTY);
  }
}
