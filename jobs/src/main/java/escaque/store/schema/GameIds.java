package escaque.store.schema;

/** One number for each game of a database, which sorts in input order. */
public final class GameIds {
  private static final int GAME_BITS = 36;

  private GameIds() {}

  public static long of(int sourceId, long game) {
    return (long) sourceId << GAME_BITS | game;
  }

  public static int source(long id) {
    return (int) (id >>> GAME_BITS);
  }

  public static long game(long id) {
    return id & ((1L << GAME_BITS) - 1);
  }
}
