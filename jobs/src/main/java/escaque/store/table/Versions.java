package escaque.store.table;

/** The versions that this Escaque writes. A database with a lower one is upgraded when opened. */
public final class Versions {
  /** Of the files and their layout. */
  public static final int FORMAT = 2;

  /** Raise this when a column is added, or a fix changes what is stored of any game. */
  public static final int ANALYSIS = 1;

  /** Raise this when the rule for duplicates, or the key of its index, changes. */
  public static final int DUPLICATE_RULE = 1;

  private Versions() {}
}
