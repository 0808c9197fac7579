package escaque.bench;

import escaque.input.Input;
import escaque.input.Inputs;
import escaque.input.LocalStorage;
import escaque.input.SkippedFiles;
import escaque.input.Split;
import escaque.input.SplitReader;
import escaque.pgn.GameReader;
import escaque.pgn.ReadOptions;
import escaque.pgn.score.Tag;
import escaque.pgn.score.Tags;
import escaque.rules.Fen;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/** A plain PGN file, and the parts of it that some jobs read. */
final class Workload {
  private static final int MOVE_TEN = 20;

  /** Scid stops at 524,287 Site names, and every Lichess game has its own. */
  private static final int MOST_SITES = 500_000;

  private final Path file;
  private final Path folder;

  /** Where each game starts, and last the end of the file. */
  private final long[] offsets;

  /** The lower of each game's two ratings, in order of size. */
  private final int[] ratings;

  private int gamesForScid;
  private String position = Fen.INITIAL;
  private String player = "?";

  Workload(Path file, Path folder) throws IOException {
    this.file = file;
    this.folder = folder;
    LocalStorage storage = new LocalStorage();
    Input input = Inputs.find(storage, List.of(file.toString()), new SkippedFiles()).get(0);
    GameReader reader = new GameReader(ReadOptions.DEFAULT);
    LongStream.Builder starts = LongStream.builder();
    IntStream.Builder lowerRatings = IntStream.builder();
    Set<String> sites = new HashSet<>();
    Split whole = new Split(input, 0, input.size(), false);
    try (SplitReader games =
        new SplitReader(storage, whole, ReadOptions.DEFAULT, reader, bytes -> {})) {
      while (games.next()) {
        starts.add(reader.game().offset());
        Tags tags = reader.game().tags();
        lowerRatings.add(Math.min(tags.number(Tag.WHITE_ELO), tags.number(Tag.BLACK_ELO)));
        if (sites.size() < MOST_SITES) {
          sites.add(Objects.requireNonNullElse(tags.value(Tag.SITE), ""));
          gamesForScid++;
        }
        if (position.equals(Fen.INITIAL) && reader.game().plies() >= MOVE_TEN) {
          player = Objects.requireNonNullElse(tags.value(Tag.WHITE), player);
          position = Fen.of(reader.game().positionAfter(MOVE_TEN));
        }
      }
      if (games.extent().bytes() != Files.size(file)) {
        throw new IOException(file + " must be plain PGN, as the peers read no other");
      }
    }
    offsets = starts.add(Files.size(file)).build().toArray();
    ratings = lowerRatings.build().sorted().toArray();
  }

  Path file() {
    return file;
  }

  /** Where the jobs run. */
  Path folder() {
    return folder;
  }

  int games() {
    return offsets.length - 1;
  }

  /** The position after move ten of the first game that is that long. */
  String position() {
    return position;
  }

  /** White in that game. */
  String player() {
    return player;
  }

  /** About one game in twenty has both ratings at or above this. */
  int ratingOfTopTwentieth() {
    return ratings[(int) (ratings.length * 19L / 20)];
  }

  /** A file with as many of the games as Scid can hold. */
  Path forScid() throws IOException {
    return first(gamesForScid);
  }

  /** A file with the first games, or all if there are fewer. */
  Path first(int games) throws IOException {
    return part(0, Math.min(games, games()));
  }

  /** A file with these games, which is written the first time it is asked for. */
  Path part(int from, int to) throws IOException {
    if (from == 0 && to == games()) {
      return file;
    }
    Path part = folder.resolve("games-" + from + '-' + to + ".pgn");
    if (!Files.exists(part)) {
      try (FileChannel in = FileChannel.open(file);
          FileChannel out =
              FileChannel.open(part, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE)) {
        for (long at = offsets[from]; at < offsets[to]; ) {
          at += in.transferTo(at, offsets[to] - at, out);
        }
      }
    }
    return part;
  }
}
