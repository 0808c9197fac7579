package escaque.export.format;

import com.fasterxml.jackson.core.JsonGenerator;
import escaque.console.InertJson;
import escaque.rules.Notation;
import escaque.rules.San;
import escaque.select.MatchField;
import escaque.select.SelectedRows;
import escaque.store.codec.Shape;
import escaque.store.codec.Values;
import escaque.store.schema.Column;
import escaque.store.text.Originals;
import escaque.text.Utf8Buffer;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.time.LocalDate;
import java.time.format.DateTimeFormatter;
import java.time.temporal.ChronoUnit;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;

/** Rows as JSON Lines: every column but those that serve only the database. */
final class JsonGames implements GameWriter {
  static final Set<Column> INTERNAL =
      EnumSet.of(
          Column.SOURCE_ID,
          Column.TAG_NAMES,
          Column.FINGERPRINT,
          Column.RICHNESS,
          Column.LINK_HASH,
          Column.TIME_OF_DAY);

  private final Map<Column, List<Values>> columns = new EnumMap<>(Column.class);
  private final SelectedRows games;
  private final List<MatchField> matchFields;
  private final Notation notation;
  private final Originals originals;
  private final Utf8Buffer out;
  private final Utf8Buffer text = new Utf8Buffer();
  private final ByteArrayOutputStream line = new ByteArrayOutputStream();
  private final JsonGenerator json;

  JsonGames(SelectedRows games, Style style, Originals originals, Utf8Buffer out)
      throws IOException {
    this.games = games;
    this.matchFields = style.matchFields();
    this.notation = style.notation();
    this.originals = originals;
    this.out = out;
    this.json = InertJson.generator(line);
    for (Column column : Column.ALL) {
      if (!INTERNAL.contains(column)) {
        IntStream fields = IntStream.range(0, column.shape().fields().size());
        columns.put(column, fields.mapToObj(field -> games.rows().values(column, field)).toList());
      }
    }
  }

  @Override
  public void write() throws IOException {
    line.reset();
    json.writeStartObject();
    for (Map.Entry<Column, List<Values>> entry : columns.entrySet()) {
      json.writeFieldName(entry.getKey().id());
      if (entry.getKey().shape().isList()) {
        list(entry.getKey(), entry.getValue());
      } else {
        value(entry.getKey(), 0, entry.getValue().get(0));
      }
    }
    for (MatchField field : matchFields) {
      json.writeObjectField(field.column(), field.value(games));
    }
    json.writeEndObject();
    json.flush();
    out.append(line.toByteArray(), 0, line.size()).appendAscii('\n');
  }

  private void list(Column column, List<Values> fields) throws IOException {
    if (fields.get(0).isNullList()) {
      json.writeNull();
      return;
    }
    Shape shape = column.shape();
    json.writeStartArray();
    for (boolean more = fields.get(0).firstEntry(); more; more = fields.get(0).nextEntry()) {
      if (shape.isStruct()) {
        json.writeStartObject();
        for (int field = 0; field < fields.size(); field++) {
          json.writeFieldName(shape.fields().get(field).name());
          value(column, field, fields.get(field));
        }
        json.writeEndObject();
      } else {
        value(column, 0, fields.get(0));
      }
    }
    json.writeEndArray();
  }

  private void value(Column column, int field, Values values) throws IOException {
    if (values.isNull()) {
      json.writeNull();
      return;
    }
    switch (column.shape().fields().get(field).kind()) {
      case FLAG -> json.writeBoolean(values.flag());
      case INT -> json.writeNumber(values.integer());
      case LONG -> json.writeNumber(values.longInteger());
      case DOUBLE -> seconds(values.decimal());
      case DATE -> json.writeString(LocalDate.ofEpochDay(values.integer()).toString());
      case TIMESTAMP -> json.writeString(timestamp(values.longInteger()));
      case BYTES -> json.writeString(originals.text());
      case TEXT -> {
        values.into(text);
        if (notation != Notation.ENGLISH && (column == Column.MOVES || column == Column.MOVETEXT)) {
          json.writeString(San.translate(text.toString(), notation));
        } else if (isAscii(text)) {
          json.writeUTF8String(text.array(), 0, text.length());
        } else {
          json.writeString(text.toString());
        }
      }
    }
  }

  private static String timestamp(long micros) {
    return LocalDate.EPOCH
        .atStartOfDay()
        .plus(micros, ChronoUnit.MICROS)
        .format(DateTimeFormatter.ISO_LOCAL_DATE_TIME);
  }

  private static boolean isAscii(Utf8Buffer text) {
    int all = 0;
    for (int at = 0; at < text.length(); at++) {
      all |= text.array()[at];
    }
    return all >= 0;
  }

  /** Whole numbers are the most common, and print many times faster. */
  private void seconds(double seconds) throws IOException {
    if (seconds == (long) seconds) {
      json.writeNumber((long) seconds);
    } else {
      json.writeNumber(seconds);
    }
  }
}
