package escaque.importer;

import static escaque.cli.Run.escaque;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import escaque.cli.Run;
import escaque.store.fs.Folder;
import escaque.store.rows.Rows;
import escaque.store.rows.Slice;
import escaque.store.schema.Column;
import escaque.store.table.Database;
import escaque.store.table.DatabaseWriter;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * An endless series of changes to one database, for tests that break it off: each round imports a
 * file with copies, replaces a grown one, removes the last round's, and upgrades.
 */
public final class Changes {
  public static final int STEPS_IN_ROUND = 4;

  private static final int GAMES = 12;

  private final Path home;
  private final String db;

  Changes(Path home, String db) {
    this.home = home;
    this.db = db;
  }

  /**
   * Takes a folder, a database and a step. It checks the database, and prints each step it starts.
   */
  public static void main(String[] args) throws IOException {
    Changes changes = new Changes(Path.of(args[0]), args[1]);
    int first = Integer.parseInt(args[2]);
    // The last writer is known to be dead, so its lease need not be waited out.
    Folder.at(args[1]).delete(Folder.LEASE);
    changes.assertBeforeOrAfter(first);
    for (int step = first; ; step++) {
      System.out.println(step);
      changes.run(step);
      if (step == first) {
        changes.assertAfter(step);
      }
    }
  }

  /** Does a step, or what is left of it. */
  void run(int step) throws IOException {
    int round = step / STEPS_IN_ROUND + 1;
    ImportSizes sizes = new ImportSizes(800, 20_000, Long.MAX_VALUE);
    switch (step % STEPS_IN_ROUND) {
      case 0 -> NumberedGames.importWith(sizes, db, write(round + ".pgn", round, GAMES));
      case 1 -> NumberedGames.importWith(sizes, db, write("growing.pgn", 0, GAMES + round));
      case 2 -> {
        Run run = escaque("db", "remove", "--db", db, (round - 1) + ".pgn");
        if (run.status() != 0 && !run.err().contains("has no source")) {
          throw new IOException(run.err());
        }
      }
      default -> upgrade();
    }
  }

  /** Escaque must show one of the two states whole, with no writer's help. */
  void assertBeforeOrAfter(int step) throws IOException {
    if (step > 0) {
      assertThat(seen()).isIn(expected(step), expected(step + 1));
    }
  }

  void assertAfter(int step) throws IOException {
    assertThat(seen()).isEqualTo(expected(step + 1));
    Database database = Database.open(db);
    assertThat(database.hasPendingFiles()).isFalse();
    assertThat(database.folder().sizes("games").keySet())
        .containsExactlyInAnyOrderElementsOf(
            database.dataFiles().stream().map(file -> file.file().path()).toList());
    assertThat(escaque("db", "verify", "--db", db).out()).endsWith("all is sound.\n");
  }

  /** Each source's rows after some steps, and how many games count. */
  static Map<String, Long> expected(int steps) {
    Map<String, Long> rows = new TreeMap<>();
    for (int step = 0; step < steps; step++) {
      long round = step / STEPS_IN_ROUND + 1L;
      switch (step % STEPS_IN_ROUND) {
        case 0 -> rows.put(round + ".pgn", (long) GAMES);
        case 1 -> rows.put("growing.pgn", GAMES + round);
        case 2 -> rows.remove((round - 1) + ".pgn");
        default -> {}
      }
    }
    rows.put("counted", rows.values().stream().max(Long::compare).orElse(0L));
    return rows;
  }

  private Map<String, Long> seen() throws IOException {
    Database database = Database.open(db);
    assertThat(database.harmedSources()).isEmpty();
    assertThat(database.strayFiles()).isEmpty();
    Map<String, Long> rows = new TreeMap<>();
    for (Slice slice : database.slices()) {
      try (Rows stored = slice.open()) {
        while (stored.next()) {
          rows.merge(
              Path.of(stored.values(Column.SOURCE).text()).getFileName().toString(), 1L, Long::sum);
          rows.merge("counted", stored.isDuplicate() ? 0L : 1L, Long::sum);
        }
      }
    }
    return rows;
  }

  /** Every file has the same games, under a tag that makes its text its own. */
  private Path write(String name, int mark, int games) throws IOException {
    String game =
        "[Mark \"%d\"]\n[White \"Ana\"]\n[Black \"Luis\"]\n[Round \"%d\"]\n\n1. e4 e5 2. Nf3 *\n\n";
    return Files.writeString(
        home.resolve(name),
        IntStream.rangeClosed(1, games)
            .mapToObj(round -> game.formatted(mark, round))
            .collect(Collectors.joining()));
  }

  private void upgrade() throws IOException {
    DatabaseWriter.open(db).close();
    Folder folder = Folder.at(db);
    String manifest;
    try (InputStream in = folder.open("escaque.json").newStream()) {
      manifest = new String(in.readAllBytes(), UTF_8);
    }
    try (Folder.Draft draft = folder.draft("escaque.json", "older")) {
      draft
          .out()
          .write(manifest.replaceFirst("\"analysis\":\\d+", "\"analysis\":0").getBytes(UTF_8));
      draft.publish();
    }
    Run run = escaque("db", "upgrade", "--db", db);
    if (run.status() != 0 || !run.err().startsWith("Upgraded")) {
      throw new IOException(run.err());
    }
  }
}
