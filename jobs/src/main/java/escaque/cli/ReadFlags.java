package escaque.cli;

import escaque.pgn.ReadOptions;
import escaque.pgn.score.DateOrder;
import escaque.rules.Notation;
import java.nio.charset.Charset;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/** The options of every command that reads PGN. */
final class ReadFlags extends Flags {
  private final Flag<Notation> notation =
      option(
          "--notation LANG",
          Notation.class,
          "The language of the piece letters: en es fr de it pt nl sv da no fi is pl cs hu ru."
              + " By default it is worked out for each game.");
  private final Flag<Charset> encoding =
      option(
          "--encoding NAME",
          Charset.class,
          "The character set, such as windows-1250. By default it is worked out for each game.");

  private final Flag<DateOrder> dateOrder =
      option(
          "--date-order ORDER",
          DateOrder.class,
          "How to read a date such as 04/10/2025: dmy or mdy. By default the day is first in a score that is not English, and otherwise only the year is used.");

  ReadOptions options() {
    Charset named = encoding.orNull();
    return new ReadOptions(
        notation.orNull(), named == null ? null : named.name(), dateOrder.orNull());
  }

  /** Takes a language's code or its English name. */
  static final class NotationConverter implements ITypeConverter<Notation> {
    @Override
    public Notation convert(String value) {
      try {
        return Notation.named(value);
      } catch (IllegalArgumentException e) {
        throw new TypeConversionException(e.getMessage());
      }
    }
  }

  /** Java's own message for an unknown character set is the name of an exception. */
  static final class EncodingConverter implements ITypeConverter<Charset> {
    @Override
    public Charset convert(String value) {
      try {
        return Charset.forName(value);
      } catch (IllegalArgumentException e) {
        throw new TypeConversionException("'" + value + "' is not a known character set");
      }
    }
  }
}
