package escaque.select;

import escaque.store.Column;
import escaque.store.Rows;
import escaque.store.Values;
import escaque.text.Utf8Buffer;

/** Packs what the rule for duplicates needs of each row as a {@link Copy}. */
final class CopyRecords {
  /** Makes days since 1970 positive back to the year 0. */
  private static final int DAYS_BEFORE_1970 = 720_000;

  private final Rows rows;
  private final Values fingerprint;
  private final Values[] columns = new Values[Copy.FIELDS];
  private final Values white;
  private final Values black;
  private final int[] fields = new int[Copy.FIELDS];
  private final Utf8Buffer text = new Utf8Buffer();

  CopyRecords(Rows rows) {
    this.rows = rows;
    fingerprint = rows.values(Column.FINGERPRINT);
    white = rows.values(Column.WHITE);
    black = rows.values(Column.BLACK);
    columns[Copy.LINK] = rows.values(Column.LINK_HASH);
    columns[Copy.TIME] = rows.values(Column.TIME_OF_DAY);
    columns[Copy.ROUND] = rows.values(Column.ROUND);
    columns[Copy.DATE] = rows.values(Column.DATE);
    columns[Copy.MONTH] = rows.values(Column.MONTH);
    columns[Copy.YEAR] = rows.values(Column.YEAR);
    columns[Copy.RESULT] = rows.values(Column.RESULT);
    columns[Copy.EVENT] = rows.values(Column.EVENT);
    columns[Copy.PLIES] = rows.values(Column.PLIES);
    columns[Copy.RICHNESS] = rows.values(Column.RICHNESS);
  }

  long fingerprint() {
    return fingerprint.longInteger();
  }

  void append(Utf8Buffer out) {
    number(Copy.LINK);
    number(Copy.TIME);
    number(Copy.MONTH);
    number(Copy.YEAR);
    number(Copy.PLIES);
    number(Copy.RICHNESS);
    Values date = columns[Copy.DATE];
    fields[Copy.DATE] = date.isNull() ? Copy.UNKNOWN : date.integer() + DAYS_BEFORE_1970;
    columns[Copy.RESULT].into(text);
    fields[Copy.RESULT] = Copy.resultCode(text.array(), 0, text.length());
    columns[Copy.EVENT].into(text);
    fields[Copy.EVENT] = label(0, text.length());
    round();
    int whiteLength = white.into(text).length();
    Copy.write(fingerprint(), rows.id(), fields, black.appendTo(text), whiteLength, out);
  }

  private void number(int field) {
    fields[field] = columns[field].integerOr(Copy.UNKNOWN);
  }

  /** What follows the first dot is a board, or a game of a short match. */
  private void round() {
    columns[Copy.ROUND].into(text);
    int dot = 0;
    while (dot < text.length() && text.array()[dot] != '.') {
      dot++;
    }
    fields[Copy.ROUND] = label(0, dot);
    fields[Copy.SUBROUND] = label(dot + 1, text.length());
  }

  /** A hash of text less the zeros, dashes and question marks that lead it, if any is left. */
  private int label(int from, int to) {
    byte[] bytes = text.array();
    int at = from;
    while (at < to && (bytes[at] == '0' || bytes[at] == '-' || bytes[at] == '?')) {
      at++;
    }
    if (at >= to) {
      return Copy.UNKNOWN;
    }
    long hash = 0;
    for (; at < to; at++) {
      hash = (hash + bytes[at]) * 0x9e3779b97f4a7c15L;
    }
    return (int) (hash >>> 33);
  }
}
