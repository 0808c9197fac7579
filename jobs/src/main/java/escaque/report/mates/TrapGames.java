package escaque.report.mates;

import static java.nio.charset.StandardCharsets.UTF_8;

import escaque.analysis.Ending;
import escaque.analysis.mate.MatePattern;
import escaque.report.counter.GameList;
import escaque.report.game.ReportedGame;
import escaque.report.game.ReportedRow;
import escaque.store.schema.Column;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.Serializable;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.apache.commons.codec.digest.MurmurHash3;

/**
 * The games of one task that end in an early mate, packed into a block for each partition. There
 * are too many for the driver, so those with the same moves meet in a task of a second job.
 */
public final class TrapGames {
  static final int MAX_MOVES = 15;

  /** The victim of a game whose loser has no name. */
  static final long NOBODY = 0;

  private final ByteArrayOutputStream[] blocks;

  /** Packed games, for the task that counts one partition. */
  @SuppressWarnings("ArrayRecordComponent") // It only carries them there.
  public record Block(int partition, byte[] games) implements Serializable {}

  /**
   * What the games of one trap share.
   *
   * @param pattern the id of its main name, or empty
   * @param party who gives the mate
   */
  record TrapLine(String moves, String pattern, int party) implements Serializable {}

  /** One game, with a hash of the person who was mated. */
  record TrapGame(TrapLine line, long victim, GameList.Place place) {}

  public TrapGames(int partitions) {
    blocks = new ByteArrayOutputStream[partitions];
    Arrays.setAll(blocks, partition -> new ByteArrayOutputStream());
  }

  public static boolean endsInEarlyMate(ReportedRow game) {
    return game.ending() == Ending.CHECKMATE && game.at(Column.PLIES).integer() <= 2 * MAX_MOVES;
  }

  public void add(ReportedGame game) throws IOException {
    if (!endsInEarlyMate(game) || !game.start().isInitial()) {
      return;
    }
    int loser = game.colorAt(game.plies());
    String moves = Objects.requireNonNull(game.at(Column.MOVES).text());
    MatePattern main = game.mainPattern();
    DataOutputStream out =
        new DataOutputStream(blocks[Math.floorMod(moves.hashCode(), blocks.length)]);
    out.writeUTF(moves);
    out.writeUTF(main == null ? "" : main.id());
    out.writeByte(game.party(loser ^ 1));
    out.writeLong(victim(game.person(loser)));
    out.writeLong(game.id());
    out.writeByte(game.plies());
    out.writeInt(game.strength());
    out.writeInt(game.date());
  }

  public int partitions() {
    return blocks.length;
  }

  public List<Block> blocks() {
    return IntStream.range(0, blocks.length)
        .filter(partition -> blocks[partition].size() > 0)
        .mapToObj(partition -> new Block(partition, blocks[partition].toByteArray()))
        .toList();
  }

  static void unpack(Block block, Consumer<TrapGame> games) throws IOException {
    DataInputStream in = new DataInputStream(new ByteArrayInputStream(block.games));
    while (in.available() > 0) {
      games.accept(
          new TrapGame(
              new TrapLine(in.readUTF(), in.readUTF(), in.readByte()),
              in.readLong(),
              new GameList.Place(in.readLong(), in.readByte(), in.readInt(), in.readInt())));
    }
  }

  private static long victim(String name) {
    return name.isEmpty() ? NOBODY : MurmurHash3.hash128x64(name.getBytes(UTF_8))[0] | 1;
  }
}
