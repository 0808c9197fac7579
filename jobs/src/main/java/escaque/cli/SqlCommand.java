package escaque.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import escaque.console.Console;
import escaque.console.OutputFile;
import escaque.console.OutputGuard;
import escaque.input.IoErrors;
import escaque.query.Query;
import escaque.query.ResultFormat;
import escaque.query.ResultWriter;
import escaque.query.SqlShell;
import escaque.spark.Engine;
import escaque.store.table.Database;
import escaque.text.Phrase;
import escaque.text.UserError;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.input.BOMInputStream;

final class SqlCommand extends Command {
  private static final String STANDARD_INPUT = "-";
  private static final int MAX_SCRIPT_BYTES = 16_000_000;

  private final Flag<List<String>> query =
      parameters("QUERY", "0..1", "A query in quotes, or several with semicolons between.");
  private final Flag<String> directory = required("--db DIR", "The database.");
  private final Flag<String> file =
      option(
          "-f --file FILE",
          "Run this script. With no query or file, standard input is the script, and a terminal gets a shell.");
  private final Flag<String> out =
      option(
          "--out FILE",
          "Write the result here, as the name says: .parquet, or .csv or .jsonl with perhaps .zst or"
              + " .gz. A name that ends in / is a folder of parts.");
  private final Flag<ResultFormat> format =
      option("--format FORMAT", ResultFormat.class, "table (default), csv, jsonl or parquet.");
  private final SparkFlags spark = include(new SparkFlags());

  SqlCommand(Console console) {
    super(
        console,
        "Query a database in Spark SQL.",
        "The tables are games, moves and problems; `DESCRIBE moves` lists a table's columns. The chess"
            + " functions include fen_at(start_fen, moves, ply), find_moves(start_fen, moves, 'Bxh7+')"
            + " and material_of(fen).");
  }

  @Override
  public Integer call() throws IOException {
    spark.apply();
    List<String> given = query.or(List.of());
    if (!given.isEmpty() && file.orNull() != null) {
      throw new UserError(
          new Phrase(
              "give a query or -f FILE, not both",
              "indique una consulta o -f FILE, pero no ambos"));
    }
    ResultWriter writer =
        ResultWriter.of(console, format.orNull(), out.or(OutputFile.STANDARD_OUTPUT));
    if (file.orNull() != null && !OutputFile.isStream(writer.out())) {
      OutputGuard.requireNotAnInput(Path.of(writer.out()), List.of(Path.of(file.value())));
    }
    Engine.expectQueries();
    Engine.startInBackground();
    Database database = openDatabase(directory.value());
    if (given.isEmpty() && file.orNull() == null && Boolean.getBoolean("escaque.terminal.in")) {
      if (!writer.takesSeveral()) {
        throw new UserError(
            new Phrase(
                "--out and Parquet need a query, or a script with -f",
                "--out y Parquet necesitan una consulta, o un guion con -f"));
      }
      new SqlShell(console, new Query(console, database, writer)).run();
      return 0;
    }
    String script = given.isEmpty() ? read(file.or(STANDARD_INPUT)) : given.get(0);
    if (new Query(console, database, writer).run(script) == 0) {
      throw new UserError(
          new Phrase(
              "there is no statement to run; give a query in quotes, or -f FILE",
              "no hay nada que ejecutar; indique una consulta entre comillas, o -f FILE"));
    }
    return 0;
  }

  /** UTF-8, or UTF-16 with the mark that Windows writes. */
  private static String read(String name) {
    boolean isPiped = name.equals(STANDARD_INPUT);
    Phrase subject =
        isPiped ? new Phrase("standard input", "la entrada estándar") : Phrase.same(name);
    try (BOMInputStream in =
        BOMInputStream.builder()
            .setInputStream(isPiped ? System.in : Files.newInputStream(Path.of(name)))
            .setByteOrderMarks(ByteOrderMark.UTF_8, ByteOrderMark.UTF_16LE, ByteOrderMark.UTF_16BE)
            .get()) {
      Charset charset = in.hasBOM() ? Charset.forName(in.getBOMCharsetName()) : UTF_8;
      byte[] bytes = in.readNBytes(MAX_SCRIPT_BYTES + 1);
      if (bytes.length > MAX_SCRIPT_BYTES) {
        throw new UserError(
            Phrase.of(
                "{0} is over 16 MB, which is too long for a script",
                "{0} pasa de 16 MB, demasiado para un guion", subject));
      }
      return charset.newDecoder().decode(ByteBuffer.wrap(bytes)).toString();
    } catch (CharacterCodingException e) {
      throw new UserError(
          Phrase.of(
              "{0} is not UTF-8 text; save the script as UTF-8",
              "{0} no es texto UTF-8; guarde el guion en UTF-8", subject),
          e);
    } catch (IOException e) {
      throw new UserError(
          Phrase.of(
              "cannot read {0}: {1}", "no se puede leer {0}: {1}", subject, IoErrors.cause(e)),
          e);
    }
  }
}
