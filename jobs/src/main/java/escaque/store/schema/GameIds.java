package escaque.store.schema;

/** One number for each game of a database, which sorts in input order. */
public final class GameIds {
  private static final int GAME_BITS = 36;

  private GameIds() {}

  public static long of(int sourceId, long game) {
    return (long) sourceId << GAME_BITS | game;
  }
}
