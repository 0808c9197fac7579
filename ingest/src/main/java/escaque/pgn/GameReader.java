package escaque.pgn;

import static java.nio.charset.StandardCharsets.UTF_8;

import escaque.pgn.replay.GameValidator;
import escaque.pgn.replay.ReplayedGame;
import escaque.pgn.scan.SplitScanner;
import escaque.pgn.scan.TextSource;
import escaque.pgn.score.DateOrder;
import escaque.pgn.score.ScannedGame;
import escaque.problem.Code;
import escaque.problem.Finding;
import escaque.rules.Notation;
import escaque.rules.Symbols;
import escaque.text.Phrase;
import java.nio.charset.Charset;
import org.jspecify.annotations.Nullable;

/**
 * Reads games one after another from a split of a file. It owns about a megabyte of buffers, so
 * keep one for each thread and open it again for each source.
 */
public final class GameReader {
  private final ReadOptions options;
  private final Game game;
  private final SplitScanner scanner;
  private final GameValidator validator;
  private long row;

  public GameReader(ReadOptions options) {
    this.options = options;
    Charset named = options.scannedEncoding();
    Symbols symbols = named == null || named.equals(UTF_8) ? Symbols.USUAL : Symbols.of(named);
    ScannedGame scanned = new ScannedGame(named);
    ReplayedGame replayed = new ReplayedGame(scanned);
    game = new Game(scanned, replayed);
    scanner = new SplitScanner(symbols, scanned);
    validator = new GameValidator(replayed, symbols, options.notation());
  }

  /** The first game of a text, on a reader of its own. */
  public static Game readFirst(String pgn) {
    return new GameReader(ReadOptions.DEFAULT).readFirst(pgn.getBytes(UTF_8));
  }

  /**
   * The first game of a text.
   *
   * @throws IllegalArgumentException if it has none
   */
  public Game readFirst(byte[] pgn) {
    open(pgn);
    if (!next()) {
      throw new IllegalArgumentException("no game in the text");
    }
    return game;
  }

  public void open(byte[] pgn) {
    game.scan.isRow = false;
    scanner.open(pgn);
  }

  public void open(TextSource source) {
    game.scan.isRow = false;
    scanner.open(source);
  }

  /** Opens a text that stands for one row of a table: all in it is on the line of this number. */
  public void openRow(TextSource source, long number) {
    scanner.open(source);
    game.scan.isRow = true;
    row = number;
  }

  /** Makes the row that has been scanned, and not yet replayed, one corrupt game with no moves. */
  public void refuseRow(Phrase reason, @Nullable Phrase help) {
    scanner.refuseWholeText(new Finding(Code.BAD_ROW, reason, help));
  }

  /** The game that {@link #next} has just read. */
  public Game game() {
    return game;
  }

  /** Reads and replays the next game; false at the end of the split. */
  public boolean next() {
    boolean found = scan();
    if (found) {
      replay();
    }
    return found;
  }

  /**
   * The first half of {@link #next}, for a caller that may not want the game. Until {@link
   * #replay}, the game has only its tags, its place, its original text and its comments.
   */
  public boolean scan() {
    boolean found = scanner.next();
    if (game.scan.isRow) {
      game.scan.line = row;
    }
    game.tags().setDateOrder(found ? dateOrder() : null);
    return found;
  }

  /** The second half of {@link #next}; call it at most once for each game. */
  public void replay() {
    validator.validate();
  }

  /** The line ends passed; at the end of a split, what the next one adds to its line numbers. */
  public long linesRead() {
    return scanner.linesRead();
  }

  /** The bytes passed; at the end of a split, what the next one adds to its offsets. */
  public long bytesRead() {
    return scanner.bytesRead();
  }

  /** The first line, from 1, with binary data that lies in no game; 0 if there is none. */
  public long firstBinaryLine() {
    return scanner.firstBinaryLine();
  }

  /** Of the languages that are read, only English ever puts the month first. */
  private @Nullable DateOrder dateOrder() {
    if (options.dateOrder() != null) {
      return options.dateOrder();
    }
    Notation named = options.notation();
    boolean isForeign = named == null ? game.scan.isForeign() : named != Notation.ENGLISH;
    return isForeign ? DateOrder.DMY : null;
  }
}
