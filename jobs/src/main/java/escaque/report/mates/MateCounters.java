package escaque.report.mates;

import escaque.analysis.mate.MatePattern;
import escaque.report.counter.CountGrid;
import escaque.report.counter.CounterMap;
import escaque.report.counter.Counters;
import escaque.report.counter.GameList;
import escaque.report.counter.Shortlist;
import escaque.report.counter.Sum;
import escaque.report.figures.Report;
import escaque.report.game.ExampleGame;
import escaque.report.game.OpeningKey;
import escaque.report.game.ReportedGame;
import escaque.report.game.Scale;
import escaque.report.section.ReportContext;
import escaque.report.section.SectionCounters;
import escaque.rules.Square;
import escaque.store.schema.Column;
import java.io.Serializable;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The counters of the mates section, apart from the traps'. In a player's report, the breakdowns
 * count the mates that the player gave.
 *
 * @param patterns by id
 * @param pieces by the mating piece and its {@link ReportedGame#party}
 * @param squares by the mated king's square and colour
 */
public record MateCounters(
    PatternCounters everyMate,
    CounterMap<String, PatternCounters> patterns,
    CounterMap<String, Shortlist<MateExample>> examples,
    CountGrid pieces,
    CountGrid squares,
    CounterMap<OpeningKey, Sum> openingGames,
    Shortlist<MateExample> miniatures)
    implements SectionCounters {
  static final int EXAMPLES = 3;

  private static final int MINIATURES = 20;

  // What makes an example better, ahead of the players' ratings.
  private static final long BY_THE_PLAYER = 1L << 61;
  private static final long AS_MAIN_NAME = 1L << 60;

  /**
   * The mates with one pattern.
   *
   * @param winners row 0 counts the mates that the report's side gave, and row 1 those it suffered
   */
  record PatternCounters(
      CountGrid winners,
      GameList games,
      Sum asMainName,
      CountGrid byRating,
      CountGrid bySpeed,
      CounterMap<OpeningKey, Sum> byOpening)
      implements Counters {
    PatternCounters() {
      this(
          new CountGrid(2, 1),
          new GameList(),
          new Sum(),
          new CountGrid(Scale.RATING, 1),
          new CountGrid(Scale.SPEED, 1),
          new CounterMap<>());
    }

    void add(ReportedGame game, int winner, boolean isMainName) {
      winners.add(winner ^ game.side(), 0);
      games.add(game, game.plies());
      if (game.party(winner) == ReportedGame.OWN) {
        asMainName.add(isMainName ? 1 : 0);
        byRating.add(game.band(), 0);
        bySpeed.add(game.speed(), 0);
        OpeningKey opening = game.opening();
        if (opening != null) {
          byOpening.of(opening, Sum::new).add(1);
        }
      }
    }

    /** In a player's report, those that the player gave. */
    long mates() {
      return bySpeed.sum();
    }
  }

  /**
   * A mate to play through.
   *
   * @param pattern the id of its main name
   * @param party who gave it
   */
  record MateExample(
      ExampleGame game,
      @Nullable OpeningKey opening,
      @Nullable String pattern,
      int length,
      int party)
      implements Serializable {}

  public MateCounters() {
    this(
        new PatternCounters(),
        new CounterMap<>(),
        new CounterMap<>(),
        new CountGrid(Scale.PIECE, 2),
        new CountGrid(64, 2),
        new CounterMap<>(),
        new Shortlist<>(MINIATURES));
  }

  @Override
  public void add(ReportedGame game) {
    OpeningKey opening = game.opening();
    if (opening != null) {
      openingGames.of(opening, Sum::new).add(1);
    }
    if (game.isMate()) {
      addMate(game, game.colorAt(game.plies()) ^ 1);
    }
  }

  private void addMate(ReportedGame game, int winner) {
    int party = game.party(winner);
    MatePattern main = game.mainPattern();
    Supplier<MateExample> example =
        () ->
            new MateExample(
                game.example(),
                game.opening(),
                main == null ? null : main.id(),
                game.length(),
                party);
    // The stronger the weaker player the better, and then the shorter the game.
    long merit = ((long) Math.min(game.strength(), Short.MAX_VALUE) << Integer.SIZE) - game.plies();
    merit += party == ReportedGame.OWN ? BY_THE_PLAYER : 0;
    everyMate.add(game, winner, main != null);
    for (MatePattern pattern : game.patterns()) {
      boolean isMain = pattern.equals(main);
      patterns.of(pattern.id(), PatternCounters::new).add(game, winner, isMain);
      examples
          .of(pattern.id(), () -> new Shortlist<>(EXAMPLES))
          .offerDistinct(game, merit + (isMain ? AS_MAIN_NAME : 0), example);
    }
    pieces.add(game.matingPiece(), party);
    if (party == ReportedGame.OWN) {
      squares.add(Square.parse(game.tag(Column.KING_SQUARE)), winner ^ 1);
      if (game.at(Column.MINIATURE).flag()) {
        miniatures.offerDistinct(game, merit, example);
      }
    }
  }

  PatternCounters of(MatePattern pattern) {
    return patterns.at(pattern.id());
  }

  @Override
  public Report.Chapter chapter(ReportContext context) {
    return new MateTables(this, context).chapter();
  }
}
