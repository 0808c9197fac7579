package escaque.store.rows;

import escaque.problem.Status;
import escaque.store.codec.Cell;
import escaque.store.codec.RowGroupReader;
import escaque.store.codec.Values;
import escaque.store.codec.Vocabulary;
import escaque.store.schema.Column;
import escaque.store.schema.GameIds;
import java.io.Closeable;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.function.IntSupplier;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Steps through a {@link Slice}. A column is read only as far as the last row that needs it. */
public final class Rows implements Row, Closeable {
  private final Slice slice;
  private final RowGroupReader reader;
  private final Values sourceIds;
  private final Values numbers;
  private final Vocabulary<Status> statuses;
  private final boolean hasConsecutiveIds;
  private @Nullable DuplicateList duplicates;

  Rows(Slice slice, RowGroupReader reader) {
    this.slice = slice;
    this.reader = reader;
    this.sourceIds = values(Column.SOURCE_ID);
    this.numbers = values(Column.GAME);
    this.statuses = new Vocabulary<>(values(Column.STATUS), Status::ofId);
    RowGroup group = slice.group();
    this.hasConsecutiveIds = group.lastId() - group.firstId() == group.rows() - 1;
  }

  public boolean next() {
    return reader.next();
  }

  /** The {@link GameIds} id of the current row. */
  public long id() {
    return hasConsecutiveIds
        ? slice.group().firstId() + reader.row()
        : GameIds.of(sourceIds.integer(), numbers.longInteger());
  }

  /** No row of these has a lower id. */
  public long firstId() {
    return slice.firstId();
  }

  public int sourceId() {
    return GameIds.source(id());
  }

  public Status status() {
    return statuses.read();
  }

  public boolean isValid() {
    return status() == Status.VALID;
  }

  public boolean isSound() {
    return status().isSound();
  }

  /** Whether another copy counts in place of this game, or its file has been corrected. */
  public boolean isDuplicate() {
    return keptId() != DuplicateList.NO_COPY;
  }

  /**
   * The id of the copy that is kept in this row's place, or a constant of {@link DuplicateList}.
   */
  public long keptId() {
    if (duplicates == null) {
      duplicates = DuplicateList.of(slice);
    }
    return duplicates.size() == 0 ? DuplicateList.NO_COPY : duplicates.keptFor(id());
  }

  public Values values(Column column) {
    return values(column, 0);
  }

  /** One field of a list of structs. */
  public Values values(Column column, int field) {
    return reader.values(column.spec(), field);
  }

  /** Gives the current row's value of a column to a cell. */
  public void copy(Column column, Cell cell) {
    reader.copy(column.spec(), cell);
  }

  /** Decodes every page, and throws {@link UserError} if one is damaged. No rows are left after. */
  public void check() {
    Column.ALL.forEach(column -> reader.check(column.spec()));
  }

  @Override
  public IntSupplier integer(Column column, int ifNull) {
    Values values = values(column);
    return () -> values.integerOr(ifNull);
  }

  @Override
  public <T> Supplier<T> meaning(Column column, Function<String, T> meaning) {
    return new Vocabulary<>(values(column), meaning)::read;
  }

  @Override
  public BooleanSupplier anyEntry(Column list, Predicate<String> test) {
    Values entries = values(list);
    Vocabulary<Boolean> passes = new Vocabulary<>(entries, test::test);
    return () -> {
      boolean more = entries.firstEntry();
      while (more && !passes.read()) {
        more = entries.nextEntry();
      }
      return more;
    };
  }

  @Override
  public Supplier<String> text(Column column) {
    Values values = values(column);
    return () -> Objects.toString(values.text(), "");
  }

  @Override
  public Map<String, String> otherTags() {
    Map<String, String> tags = new HashMap<>();
    Values names = values(Column.OTHER_TAGS, 0);
    Values texts = values(Column.OTHER_TAGS, 1);
    for (boolean more = names.firstEntry(); more; more = names.nextEntry()) {
      tags.put(Objects.toString(names.text(), ""), Objects.toString(texts.text(), ""));
    }
    return tags;
  }

  @Override
  public BooleanSupplier isKnown(Column column) {
    Values values = values(column);
    return () -> !values.isNullList();
  }

  @Override
  public void close() throws IOException {
    reader.close();
  }

  RowGroupReader reader() {
    return reader;
  }
}
