package escaque.query;

import static org.assertj.core.api.Assertions.assertThat;

import com.github.luben.zstd.ZstdInputStream;
import escaque.cli.Run;
import escaque.select.Filters;
import escaque.select.Selection;
import escaque.store.table.Database;
import escaque.testing.TestFiles;
import io.github.wolfraam.chessgame.ChessGame;
import io.github.wolfraam.chessgame.move.Move;
import io.github.wolfraam.chessgame.notation.NotationType;
import io.github.wolfraam.chessgame.pgn.PGNImporter;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * The moves table and the searches against another library's replay of a real file. All that is
 * expected is worked out from that library's FENs and SAN, as plain text.
 */
@Tag("slow")
class IndependentMovesTest {
  private static final int GAMES = 300;

  /** A game as the other library saw it; the first FEN is the start. */
  private record Played(List<String> fens, List<String> sans, List<String> ucis) {}

  private static final List<Played> PLAYED = new ArrayList<>();
  @TempDir static Path db;
  private static QuerySession session;

  @BeforeAll
  static void readBothWays() throws IOException {
    Path file = TestFiles.shared("corpus/otb/twic1599-first1110.pgn.zst");
    List<ChessGame> games = new ArrayList<>();
    List<String> errors = new ArrayList<>();
    PGNImporter library = new PGNImporter();
    library.setOnGame(games::add);
    library.setOnError(errors::add);
    library.setOnWarning(warning -> {});
    try (InputStream text = new ZstdInputStream(Files.newInputStream(file))) {
      library.run(text);
    }
    assertThat(errors).isEmpty();
    games.stream().limit(GAMES).map(IndependentMovesTest::replay).forEach(PLAYED::add);
    assertThat(Run.escaque("import", file, "--db", db).status()).isZero();
    session = new QuerySession(Selection.of(Database.open(db.toString()), Filters.NONE));
  }

  @Test
  void everyHalfMoveAgrees() {
    List<String> expected = new ArrayList<>();
    for (Played game : PLAYED) {
      int phase = 0;
      for (int index = 0; index < game.sans().size(); index++) {
        String before = game.fens().get(index);
        String after = game.fens().get(index + 1);
        String uci = game.ucis().get(index);
        phase = Math.max(phase, phase(before));
        boolean isEnPassant =
            game.sans().get(index).contains("x") && manOn(uci.substring(2, 4), before) == '.';
        expected.add(
            String.join(
                ",",
                game.sans().get(index),
                uci,
                before,
                after,
                material(after),
                List.of("opening", "middlegame", "endgame").get(phase),
                "" + isEnPassant));
      }
    }
    assertThat(expected).filteredOn(row -> row.endsWith("true")).hasSizeGreaterThan(5);
    assertThat(
            rows("san, uci, fen_before, fen, material, phase, is_en_passant", "moves", "true")
                .stream()
                .map(IndependentMovesTest::withoutEnPassant))
        .containsExactlyElementsOf(expected);
  }

  @Test
  void rulingGamesOutLosesNoMove() {
    for (String condition :
        List.of("is_en_passant", "is_mate", "is_castling", "promotion = 'queen'", "san = 'Rxf7'")) {
      assertThat(rows("game, ply", "moves", condition))
          .isNotEmpty()
          .isEqualTo(rows("game, ply", "moves", "if(" + condition + ", ply, 0) > 0"));
    }
  }

  @Test
  void hashesAreEqualJustWherePositionsAre() {
    String position = "substring_index(fen, ' ', 4)";
    String[] counts =
        rows(
                "count(DISTINCT position_hash), count(DISTINCT %1$s), count(DISTINCT position_hash, %1$s)"
                    .formatted(position),
                "moves",
                "true")
            .get(0)
            .split(",", -1);
    assertThat(counts).containsOnly(counts[0]);
  }

  @Test
  void everySearchAgrees() {
    assertFinds(
        "find_pattern(start_fen, moves, '6k1/8/8/3N4/4P3/8/8/8')",
        (game, ply) -> hasMen(game, ply, "kg8 Nd5 Pe4"));
    assertFinds(
        "find_pattern(start_fen, moves, '6k1/8/8/3N4/4P3/8/8/8', true)",
        (game, ply) -> hasMen(game, ply, "kg8 Nd5 Pe4") || hasMen(game, ply, "Kg1 nd4 pe5"));
    assertFinds(
        "find_material(start_fen, moves, 'KRP*vKRP*')",
        (game, ply) -> material(game.fens().get(ply)).matches("KRP*vKRP*"));
    assertFinds(
        "find_material(start_fen, moves, 'KR?BP+vKR?NP*')",
        (game, ply) -> material(game.fens().get(ply)).matches("KR?BP+vKR?NP*|KR?NP*vKR?BP+"));
    String sicilian = "rnbqkbnr/pp1ppppp/8/2p5/4P3/5N2/PPPP1PPP/RNBQKB1R b";
    assertFinds(
        "find_position(start_fen, moves, '" + sicilian + "')",
        (game, ply) -> game.fens().get(ply).startsWith(sicilian));
    assertFinds(
        "find_moves(start_fen, moves, 'cxd4 Nd4')",
        (game, ply) -> follows(game, ply, "cxd4\\+? N.?x?d4\\+?"));
    assertFinds(
        "find_moves(start_fen, moves, 'cxd4 Nd4', true)",
        (game, ply) -> follows(game, ply, "cxd([45])\\+? N.?x?d\\1\\+?"));
  }

  private static void assertFinds(String call, BiPredicate<Played, Integer> isMatch) {
    List<String> expected =
        PLAYED.stream()
            .map(
                game ->
                    IntStream.range(0, game.fens().size())
                        .filter(ply -> isMatch.test(game, ply))
                        .mapToObj(String::valueOf)
                        .findFirst()
                        .orElse("null"))
            .toList();
    assertThat(Set.copyOf(expected)).as(call).hasSizeGreaterThan(1);
    assertThat(rows(call + ".ply", "games", "true")).as(call).isEqualTo(expected);
  }

  private static List<String> rows(String columns, String table, String condition) {
    String query =
        "SELECT %s FROM %s WHERE game <= %d AND %s".formatted(columns, table, GAMES, condition);
    return session.rows(session.parse(query).get(0)).collectAsList().stream()
        .map(row -> row.mkString(","))
        .toList();
  }

  private static Played replay(ChessGame game) {
    ChessGame board = new ChessGame(game.getInitialFen());
    Played played = new Played(new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
    played.fens().add(withoutEnPassant(board.getFen()));
    for (Move move : game.getMoves()) {
      played.sans().add(board.getNotation(NotationType.SAN, move));
      played.ucis().add(board.getNotation(NotationType.UCI, move));
      board.playMove(move);
      played.fens().add(withoutEnPassant(board.getFen()));
    }
    return played;
  }

  /** The other library names the square after every double step. */
  private static String withoutEnPassant(String fens) {
    return fens.replaceAll(" [a-h][36] ", " - ");
  }

  private static boolean follows(Played game, int ply, String twoMoves) {
    return ply > 0
        && ply < game.sans().size()
        && String.join(" ", game.sans().subList(ply - 1, ply + 1)).matches(twoMoves);
  }

  private static boolean hasMen(Played game, int ply, String men) {
    return Arrays.stream(men.split(" ", -1))
        .allMatch(man -> manOn(man.substring(1), game.fens().get(ply)) == man.charAt(0));
  }

  private static char manOn(String square, String fen) {
    return squares(fen).charAt(8 * ('8' - square.charAt(1)) + square.charAt(0) - 'a');
  }

  private static String squares(String fen) {
    StringBuilder squares = new StringBuilder();
    fen.chars()
        .takeWhile(sign -> sign != ' ')
        .filter(sign -> sign != '/')
        .forEach(
            sign ->
                squares.append(sign <= '8' ? ".".repeat(sign - '0') : Character.toString(sign)));
    return squares.toString();
  }

  private static String material(String fen) {
    String squares = squares(fen);
    return "KQRBNPvkqrbnp"
        .chars()
        .mapToObj(
            man ->
                man == 'v'
                    ? "v"
                    : Character.toString(Character.toUpperCase(man))
                        .repeat((int) squares.chars().filter(on -> on == man).count()))
        .collect(Collectors.joining());
  }

  private static int phase(String fen) {
    String squares = squares(fen);
    int pieces = squares.replaceAll("[.KkPp]", "").length();
    int atHome =
        Math.min(
            squares.substring(0, 8).replaceAll("[^a-z]", "").length(),
            squares.substring(56).replaceAll("[^A-Z]", "").length());
    int move = Integer.parseInt(fen.substring(fen.lastIndexOf(' ') + 1));
    return pieces <= 6 ? 2 : pieces <= 10 || atHome < 4 || move >= 16 ? 1 : 0;
  }
}
