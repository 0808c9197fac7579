package escaque.report.quality;

import escaque.problem.Code;
import escaque.report.game.ReportedRow;
import escaque.store.codec.Values;
import escaque.store.schema.Column;
import java.io.Serializable;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A problem as the database holds it.
 *
 * @param ply 0 if it concerns no move
 * @param message in English
 */
record StoredProblem(Code code, long line, int column, int ply, String message)
    implements Serializable {
  private static final Map<String, Code> CODES =
      Stream.of(Code.values()).collect(Collectors.toMap(Code::id, code -> code));
  private static final int FIELDS = 5;

  /** The first problem of each code in the current row, in the order of its text. */
  static List<StoredProblem> firstOfEachCode(ReportedRow row) {
    List<Values> fields =
        IntStream.range(0, FIELDS).mapToObj(field -> row.at(Column.PROBLEMS, field)).toList();
    Map<Code, StoredProblem> problems = new LinkedHashMap<>();
    for (boolean more = fields.get(0).firstEntry(); more; more = fields.get(0).nextEntry()) {
      String id = fields.get(0).text();
      problems.computeIfAbsent(
          Objects.requireNonNull(CODES.get(id), id),
          code ->
              new StoredProblem(
                  code,
                  fields.get(1).longInteger(),
                  fields.get(2).integer(),
                  fields.get(3).integerOr(0),
                  String.valueOf(fields.get(4).text())));
    }
    return List.copyOf(problems.values());
  }
}
