package escaque.duplicates.rule;

import static org.apache.commons.lang3.StringUtils.stripStart;
import static org.apache.commons.lang3.StringUtils.substringAfter;
import static org.apache.commons.lang3.StringUtils.substringBefore;

import escaque.rules.Mix;
import escaque.store.codec.Values;
import escaque.store.codec.Vocabulary;
import escaque.store.rows.Rows;
import escaque.store.rows.StartPositions;
import escaque.store.schema.Column;
import escaque.text.Utf8Buffer;

/** Packs what the rule for duplicates needs of each row as a {@link Copy}. */
public final class CopyPacker {
  /** Makes days since 1970 positive back to the year 0. */
  private static final int DAYS_BEFORE_1970 = 720_000;

  private final Rows rows;
  private final Values fingerprint;
  private final Values[] numbers = new Values[Copy.FIELDS];
  private final Values date;
  private final Vocabulary<Integer> results;
  private final Vocabulary<Integer> events;
  private final Vocabulary<Round> rounds;
  private final Values white;
  private final Values black;
  private final Values moves;
  private final StartPositions starts;
  private final int[] fields = new int[Copy.FIELDS];
  private final Utf8Buffer texts = new Utf8Buffer();
  private final Utf8Buffer score = new Utf8Buffer();

  /** What follows the first dot is a board, or a game of a short match. */
  private record Round(int round, int subround) {
    static Round of(String text) {
      return new Round(label(substringBefore(text, '.')), label(substringAfter(text, '.')));
    }
  }

  public CopyPacker(Rows rows) {
    this.rows = rows;
    fingerprint = rows.values(Column.FINGERPRINT);
    white = rows.values(Column.WHITE);
    black = rows.values(Column.BLACK);
    moves = rows.values(Column.MOVES);
    starts = new StartPositions(rows);
    date = rows.values(Column.DATE);
    results = new Vocabulary<>(rows.values(Column.RESULT), Copy::resultCode);
    events = new Vocabulary<>(rows.values(Column.EVENT), CopyPacker::label);
    rounds = new Vocabulary<>(rows.values(Column.ROUND), Round::of);
    numbers[Copy.LINK] = rows.values(Column.LINK_HASH);
    numbers[Copy.TIME] = rows.values(Column.TIME_OF_DAY);
    numbers[Copy.MONTH] = rows.values(Column.MONTH);
    numbers[Copy.YEAR] = rows.values(Column.YEAR);
    numbers[Copy.PLIES] = rows.values(Column.PLIES);
    numbers[Copy.RICHNESS] = rows.values(Column.RICHNESS);
  }

  public void append(Utf8Buffer out) {
    number(Copy.LINK);
    number(Copy.TIME);
    number(Copy.MONTH);
    number(Copy.YEAR);
    number(Copy.PLIES);
    number(Copy.RICHNESS);
    fields[Copy.DATE] = date.isNull() ? Copy.UNKNOWN : date.integer() + DAYS_BEFORE_1970;
    fields[Copy.FINAL_TURN] = (starts.current().turn() + fields[Copy.PLIES]) % 2;
    fields[Copy.RESULT] = results.read();
    fields[Copy.EVENT] = events.read();
    Round round = rounds.read();
    fields[Copy.ROUND] = round.round();
    fields[Copy.SUBROUND] = round.subround();
    int whiteEnd = white.into(texts).length();
    int blackEnd = black.appendTo(texts).length();
    if (fields[Copy.PLIES] >= NearMatch.MIN_PLIES) {
      MoveTrail.append(moves.into(score), texts);
    }
    Copy.write(fingerprint.longInteger(), rows.id(), fields, texts, whiteEnd, blackEnd, out);
  }

  private void number(int field) {
    fields[field] = numbers[field].integerOr(Copy.UNKNOWN);
  }

  /** A hash of text less the zeros, dashes and question marks that lead it, if any is left. */
  private static int label(String text) {
    String rest = stripStart(text, "0-?");
    long hash = 0;
    for (int at = 0; at < rest.length(); at++) {
      hash = (hash + rest.charAt(at)) * Mix.GOLDEN;
    }
    return rest.isEmpty() ? Copy.UNKNOWN : (int) (hash >>> 33);
  }
}
