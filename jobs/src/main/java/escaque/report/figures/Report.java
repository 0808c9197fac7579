package escaque.report.figures;

import escaque.text.Phrase;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * All that a report says.
 *
 * @param subject the names of the files, or of the database
 * @param filters the filters in force
 * @param notices what a reader must know before trusting the figures
 * @param isForPlayer whether results are from one player's side, and not from White's
 * @param games all the counted games of a small collection, or else those that rows lead to
 */
public record Report(
    String subject,
    List<Phrase> filters,
    List<Phrase> notices,
    boolean isForPlayer,
    GameTotals totals,
    List<Chapter> chapters,
    List<ListedGame> games) {

  /**
   * The tables of a section.
   *
   * @param absence why the whole section has nothing to show, if so
   */
  public record Chapter(Section section, List<Table> tables, @Nullable Phrase absence) {
    public Table table(String id) {
      return tables.stream().filter(table -> table.id().equals(id)).findFirst().orElseThrow();
    }
  }

  public List<Table> tables() {
    return chapters.stream().flatMap(chapter -> chapter.tables().stream()).toList();
  }
}
