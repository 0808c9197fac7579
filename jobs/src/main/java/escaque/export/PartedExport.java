package escaque.export;

import static java.nio.charset.StandardCharsets.UTF_8;

import escaque.console.OutputFile;
import escaque.output.StagedFiles;
import escaque.output.Staging;
import escaque.run.Runner;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.function.LongConsumer;

/** Has each task write a part where the output is, so that no text passes through the driver. */
final class PartedExport {
  private PartedExport() {}

  /** Makes a folder of parts, each a whole file, whose names sort in the order of the games. */
  static ExportCounts toFolder(Export.Job job, FilePacking packing, Staging staging) {
    StagedFiles files = staging.files();
    Runner.Meter meter = job.meter();
    int parts = job.tasks().size();
    ExportCounts total =
        job.runner()
            .spread(job.tasks())
            .map(
                task -> {
                  String name = StagedFiles.partName(task.number(), parts);
                  return writeMember(task, packing.ofMember(name), files, meter);
                })
            .reduce(ExportCounts::plus);
    staging.publishFolder();
    return total;
  }

  /** Makes one file, which a last task joins from the parts. */
  static ExportCounts toFile(Export.Job job, FilePacking packing, Staging staging) {
    StagedFiles files = staging.files();
    Runner.Meter meter = job.meter();
    List<FilePart> parts =
        job.runner()
            .spread(job.tasks())
            .map(
                task ->
                    new FilePart(
                        packing, files, (out, separator) -> task.writeTo(out, separator, meter)))
            .collect();
    return FilePart.publish(parts, job.style().heading(), packing, staging, job.runner());
  }

  private static ExportCounts writeMember(
      ExportTask task, FilePacking packing, StagedFiles files, LongConsumer progress)
      throws IOException {
    ExportCounts counts;
    try (OutputFile file = files.createMember(packing.name())) {
      try (OutputStream out = packing.whole(file.stream())) {
        out.write(task.style().heading().getBytes(UTF_8));
        counts = task.writeTo(out, new GameSeparator(), progress);
      }
      file.commit();
    }
    if (counts.written() == 0) {
      files.deleteMember(packing.name());
    }
    return counts;
  }
}
