package escaque.duplicates;

import static escaque.cli.Run.escaque;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import escaque.cli.Jvm;
import escaque.cli.Main;
import escaque.duplicates.index.LongPairs;
import escaque.store.Duck;
import escaque.store.rows.DuplicateList;
import escaque.store.rows.Rows;
import escaque.store.rows.Slice;
import escaque.store.table.Database;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import org.apache.commons.io.file.PathUtils;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class IncrementalSearchTest {
  private static final List<String> NAMES =
      List.of(
          "Carlsen, Magnus",
          "Carlsen,M",
          "Magnus Carlsen",
          "Carlsen, Henrik",
          "So, Wesley",
          "So,W",
          "Vallejo Pons, Francisco",
          "Vallejo,F",
          "?");
  private static final String SCHOLAR = "1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7# 1-0\n\n";
  private static final String LONG =
      "1. Nf3 Nf6 2. Ng1 Ng8 ".replaceAll("\\d\\. ", "").repeat(15) + "1-0\n\n";

  @Property(tries = 6, seed = "2", shrinking = ShrinkingMode.OFF)
  void anyOrderOfImportsAndRemovalsGivesWhatComparingAllGamesDoes(@ForAll long seed)
      throws IOException {
    Random random = new Random(seed);
    Path folder = Files.createTempDirectory("escaque-copies");
    try {
      Path db = folder.resolve("db");
      for (int file = 1; file <= 6; file++) {
        escaque(
            "import",
            Files.writeString(folder.resolve(file + ".pgn"), randomGames(random)),
            "--db",
            db);
        if (file % 3 == 0) {
          assertThat(escaque("db", "remove", "--db", db, file - random.nextInt(3)).status())
              .isZero();
        }
        List<Slice> slices = Database.open(db.toString()).slices();
        assertThat(stored(slices)).isEqualTo(ofAllTogether(slices));
      }
      assertThat(stored(Database.open(db.toString()).slices()).values())
          .anyMatch(kept -> kept != DuplicateList.NO_COPY);
    } finally {
      PathUtils.deleteDirectory(folder);
    }
  }

  @Test
  void aSmallImportReadsNoRowsThatCannotBeItsCopies(@TempDir Path folder) throws IOException {
    Path db = folder.resolve("db");
    escaque(
        "import",
        Files.writeString(folder.resolve("a.pgn"), named("Tal", "Keres") + SCHOLAR),
        "--db",
        db);
    Path stored = db.resolve(Database.open(db.toString()).dataFiles().get(0).file().path());
    Files.write(stored, new byte[(int) Files.size(stored)]);

    assertThat(
            escaque(
                    "import",
                    Files.writeString(folder.resolve("b.pgn"), named("Euwe", "Fine") + SCHOLAR),
                    "--db",
                    db)
                .status())
        .isZero();
    assertThat(
            escaque(
                    "import",
                    Files.writeString(folder.resolve("c.pgn"), named("Tal, M", "Keres") + SCHOLAR),
                    "--db",
                    db)
                .err())
        .contains("cannot read " + db.relativize(stored));
  }

  @Test
  @Tag("slow")
  void aMillionGamesThatShareTheirMovesAndSurnamesFoldInASmallHeap(@TempDir Path folder)
      throws Exception {
    Path file = folder.resolve("mates.pgn");
    try (Writer out = Files.newBufferedWriter(file)) {
      for (int game = 0; game < 1_000_000; game++) {
        String given =
            Integer.toString(game % 999_000, 7)
                .chars()
                .mapToObj(digit -> "bdgmnpr".charAt(digit - '0') + "a")
                .collect(Collectors.joining());
        out.write(named("García, Lu" + given, "López, Ana") + SCHOLAR);
      }
    }
    Path db = folder.resolve("db");
    Process child = Jvm.of("-Xmx700m", Main.class, "import", file, "--db", db).start();

    assertThat(new String(child.getInputStream().readAllBytes(), UTF_8))
        .startsWith("Imported 1,000,000 games");
    assertThat(Duck.query(db, "SELECT count(*) FROM '" + db + "/duplicates/**/*.parquet'"))
        .containsExactly("1000");
  }

  private static String named(String white, String black) {
    return "[White \"%s\"]\n[Black \"%s\"]\n".formatted(white, black);
  }

  private static String randomGames(Random random) {
    StringBuilder games = new StringBuilder();
    for (int game = 0; game < 40; game++) {
      games.append(
          named(NAMES.get(random.nextInt(NAMES.size())), NAMES.get(random.nextInt(NAMES.size()))));
      for (String tag :
          List.of(
              "[Round \"%d\"]",
              "[Date \"200%d.??.??\"]", "[Event \"E%d\"]", "[Site \"https://example.org/%d\"]")) {
        games.append(random.nextBoolean() ? "" : tag.formatted(1 + random.nextInt(3)) + "\n");
      }
      games.append(random.nextBoolean() ? SCHOLAR : LONG);
    }
    return games.toString();
  }

  private static Map<Long, Long> stored(List<Slice> slices) throws IOException {
    Map<Long, Long> kept = new TreeMap<>();
    for (Slice slice : slices) {
      try (Rows rows = slice.open()) {
        while (rows.next()) {
          kept.put(rows.id(), rows.keptId());
        }
      }
    }
    return kept;
  }

  /** The rule alone, with every game in one cluster and no index. */
  private static Map<Long, Long> ofAllTogether(List<Slice> slices) throws IOException {
    LongPairs all = new LongPairs();
    stored(slices).keySet().forEach(id -> all.add(id, 1));
    var bySlice = new SliceTable(slices).group(List.of(new LongPairs.Block(0, all)).iterator());
    LongPairs verdicts = Folding.verdicts(CopyRecords.read(bySlice, 1)).next();
    Map<Long, Long> kept = new TreeMap<>();
    IntStream.range(0, verdicts.size())
        .forEach(at -> kept.put(verdicts.first(at), verdicts.second(at)));
    return kept;
  }
}
