package escaque.store;

import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;

/** A database as DuckDB sees it, with no plug-in. */
public final class Duck {
  private Duck() {}

  /** Runs a query on the view {@code games}; a row is its cells with {@code |} between them. */
  public static List<String> query(Path database, String sql) {
    try (Connection duck = DriverManager.getConnection("jdbc:duckdb:");
        Statement statement = duck.createStatement()) {
      statement.execute("CREATE VIEW games AS FROM '" + database + "/games/**/*.parquet'");
      ResultSet result = statement.executeQuery(sql);
      List<String> rows = new ArrayList<>();
      while (result.next()) {
        StringJoiner row = new StringJoiner("|");
        for (int column = 1; column <= result.getMetaData().getColumnCount(); column++) {
          row.add(String.valueOf(result.getObject(column)));
        }
        rows.add(row.toString());
      }
      return rows;
    } catch (SQLException e) {
      throw new AssertionError(e);
    }
  }

  /** Every cell of every row but the source's name, in the order of import. */
  public static List<String> rows(Path database) {
    return query(
        database,
        "SELECT g::VARCHAR FROM (SELECT * EXCLUDE (source, batch) FROM games) g ORDER BY source_id, game");
  }

  /** Each source's file name and its count of rows, in the order of import. */
  public static List<String> counts(Path database) {
    return query(
        database,
        "SELECT parse_filename(source), count(*) FROM games GROUP BY source_id, 1 ORDER BY source_id");
  }
}
