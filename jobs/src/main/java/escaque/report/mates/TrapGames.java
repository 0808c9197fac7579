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
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.codec.digest.MurmurHash3;

/**
 * The games of one task that end in an early mate, packed into a block for each partition. There
 * are too many for the driver, so those with the same moves meet in a task of a second job.
 */
public final class TrapGames {
  static final int MAX_MOVES = 15;

  /** The victim of a game whose loser has no name. */
  static final long NOBODY = 0;

  private final List<Packer> packers;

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

  /** Writes one block. A line is written out once, and after that by its number. */
  private static final class Packer {
    final ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    final DataOutputStream out = new DataOutputStream(bytes);
    final Map<TrapLine, Integer> numbers = new HashMap<>();

    void add(TrapGame game) throws IOException {
      Integer known = numbers.putIfAbsent(game.line, numbers.size());
      out.writeInt(known == null ? numbers.size() - 1 : known);
      if (known == null) {
        out.writeUTF(game.line.moves);
        out.writeUTF(game.line.pattern);
        out.writeByte(game.line.party);
      }
      out.writeLong(game.victim);
      out.writeLong(game.place.id());
      out.writeByte(game.place.ply());
      out.writeInt(game.place.strength());
      out.writeInt(game.place.date());
    }
  }

  public TrapGames(int partitions) {
    packers = Stream.generate(Packer::new).limit(partitions).toList();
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
    packers
        .get(Math.floorMod(moves.hashCode(), packers.size()))
        .add(
            new TrapGame(
                new TrapLine(moves, main == null ? "" : main.id(), game.party(loser ^ 1)),
                victim(game.person(loser)),
                new GameList.Place(game.id(), game.plies(), game.strength(), game.date())));
  }

  public int partitions() {
    return packers.size();
  }

  public List<Block> blocks() {
    return IntStream.range(0, packers.size())
        .mapToObj(partition -> new Block(partition, packers.get(partition).bytes.toByteArray()))
        .filter(block -> block.games.length > 0)
        .toList();
  }

  static void unpack(Block block, Consumer<TrapGame> games) throws IOException {
    DataInputStream in = new DataInputStream(new ByteArrayInputStream(block.games));
    List<TrapLine> lines = new ArrayList<>();
    while (in.available() > 0) {
      int number = in.readInt();
      if (number == lines.size()) {
        lines.add(new TrapLine(in.readUTF(), in.readUTF(), in.readByte()));
      }
      games.accept(
          new TrapGame(
              lines.get(number),
              in.readLong(),
              new GameList.Place(in.readLong(), in.readByte(), in.readInt(), in.readInt())));
    }
  }

  private static long victim(String name) {
    return name.isEmpty() ? NOBODY : MurmurHash3.hash128x64(name.getBytes(UTF_8))[0] | 1;
  }
}
