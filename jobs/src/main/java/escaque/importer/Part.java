package escaque.importer;

import escaque.input.Extent;
import escaque.store.rows.DatabaseFile;
import escaque.store.rows.RowGroup;
import escaque.store.write.StatusCounts;
import java.io.Serializable;
import java.util.List;

/**
 * The Parquet file that one task wrote. Its games and lines count from the start of their splits.
 *
 * @param splits what each of the task's splits held
 */
record Part(DatabaseFile file, List<RowGroup> rowGroups, List<SplitContent> splits)
    implements Serializable {
  /**
   * What a run of splits of one input held.
   *
   * @param stored the games that passed the filters
   * @param ambiguousDates how many of those have a date that could be read in two ways
   */
  record SplitContent(
      int sourceId, Extent extent, StatusCounts stored, long ambiguousDates, TextDigests digests)
      implements Serializable {
    SplitContent plus(SplitContent next) {
      StatusCounts both = new StatusCounts().addAll(stored).addAll(next.stored);
      return new SplitContent(
          sourceId,
          extent.plus(next.extent),
          both,
          ambiguousDates + next.ambiguousDates,
          digests.plus(next.digests));
    }

    SplitContent with(TextDigests own) {
      return new SplitContent(sourceId, extent, stored, ambiguousDates, own);
    }
  }
}
