package escaque.export;

import escaque.console.OutputFile;
import escaque.output.StagedFiles;
import escaque.output.Staging;
import escaque.run.Runner;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.Serializable;
import java.util.List;

/** A part of an output file, which a task has written in the staging folder. */
public final class FilePart implements Serializable {
  private static final long serialVersionUID = 1L;

  /** Writes games, and shows the separator those that may be unfinished or have no tags. */
  public interface Content {
    ExportCounts writeTo(OutputStream out, GameSeparator separator) throws IOException;
  }

  private final String file;
  private final GameSeparator.Edges edges;
  private final ExportCounts counts;

  public FilePart(FilePacking packing, StagedFiles files, Content content) throws IOException {
    file = StagedFiles.newName();
    GameSeparator separator = new GameSeparator();
    try (OutputFile part = files.create(file)) {
      try (OutputStream out = packing.ofPart(part.stream())) {
        counts = content.writeTo(out, separator);
      }
      part.commit();
    }
    edges = separator.takeEdges();
  }

  /** Has a task join parts, after a heading, and publishes the whole. */
  public static ExportCounts publish(
      List<FilePart> parts, String heading, FilePacking packing, Staging staging, Runner runner) {
    StagedFiles files = staging.files();
    staging.publishFile(
        runner
            .spread(List.of(List.copyOf(parts)))
            .map(all -> join(heading, all, packing, files))
            .collect()
            .get(0));
    return parts.stream().map(part -> part.counts).reduce(ExportCounts.NONE, ExportCounts::plus);
  }

  private static String join(
      String heading, List<FilePart> parts, FilePacking packing, StagedFiles files)
      throws IOException {
    String name = StagedFiles.newName();
    GameSeparator separator = new GameSeparator();
    try (OutputFile whole = files.create(name)) {
      try (OutputStream out = packing.ofFile(whole.stream())) {
        packing.writePart(heading, out);
        for (FilePart part : parts) {
          if (separator.needsTagBefore(part.edges)) {
            packing.writePart(GameSeparator.TAG, out);
          }
          try (InputStream in = files.folder().open(part.file).newStream()) {
            in.transferTo(out);
          }
        }
      }
      whole.commit();
    }
    return name;
  }
}
