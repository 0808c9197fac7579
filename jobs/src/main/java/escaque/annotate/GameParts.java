package escaque.annotate;

import escaque.export.ExportTask;
import escaque.export.FilePacking;
import escaque.export.FilePart;
import escaque.output.StagedFiles;
import escaque.run.Partitioned;
import escaque.run.Runner;
import escaque.text.Language;
import escaque.text.Utf8Buffer;
import java.io.IOException;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Has tasks write their games with the engine's answers, each as a part of the output.
 *
 * @param engine its name and limit
 */
record GameParts(
    Runner.Shared<List<ExportTask>> tasks,
    String engine,
    Language language,
    FilePacking packing,
    StagedFiles files)
    implements Serializable {
  record Written(FilePart part, Findings findings) implements Serializable {}

  /** The parts, in the order of the games. */
  List<Written> write(Partitioned<EngineJob.Answer> answers) {
    try (var byTask = answers.shuffle(tasks.get().size(), EngineJob.Answer::task)) {
      return byTask.mapPartitions(own -> List.of(writePart(own)).iterator()).collect();
    }
  }

  private Written writePart(Iterator<EngineJob.Answer> answers) throws IOException {
    EngineJob.Answer first = answers.next();
    Map<String, SearchResult> known = new HashMap<>(first.results());
    answers.forEachRemaining(answer -> known.putAll(answer.results()));
    List<Findings> findings = new ArrayList<>();
    Utf8Buffer text = new Utf8Buffer();
    AnnotatedWriter writer = new AnnotatedWriter(text, engine, language);
    FilePart.Content content =
        (out, separator) ->
            EngineJob.forEachGame(
                tasks.get().get(first.task()),
                (game, rows) -> {
                  List<@Nullable SearchResult> results = new ArrayList<>();
                  for (SearchPosition position : SearchPosition.allOf(game)) {
                    results.add(position == null ? null : known.get(position.key()));
                  }
                  findings.add(Findings.of(rows, writer.write(game, results), results));
                  text.writeTo(out);
                  text.clear();
                });
    FilePart part = new FilePart(packing, files, content);
    return new Written(part, findings.stream().reduce(Findings.NONE, Findings::plus));
  }
}
