package escaque.people;

import java.io.Serializable;
import org.jspecify.annotations.Nullable;

/** The years in which a name was used, and its ratings in each. */
public final class Career implements Serializable {
  private static final long serialVersionUID = 1L;

  /** How well two careers fit one person, worst first. */
  enum Fit {
    IMPOSSIBLE,
    /** Nothing speaks for it or rules it out. */
    OPEN,
    /** The years are near, and there are no ratings to compare. */
    YEARS,
    /** The years and the ratings are near. */
    RATINGS,
    /** The ratings of the same or the next years are all but equal. */
    CONFIRMED
  }

  private static final int LONGEST = 80;
  private static final int NEAR_YEARS = 5;
  private static final int MASTER = 2400;
  private static final int UNRATED = 0;

  // An entry is a year, with its lowest and its highest rating.
  private static final int LOW = 1;
  private static final int HIGH = 2;
  private static final int ENTRY = 3;

  /** In the order of the years. */
  private int[] entries = new int[0];

  private int peak;

  /** Either may be 0 for unknown. */
  void add(int year, int rating) {
    peak = Math.max(peak, rating);
    if (year > 0) {
      int at = entryOf(year);
      if (rating > UNRATED) {
        entries[at + LOW] = isRated(at) ? Math.min(entries[at + LOW], rating) : rating;
        entries[at + HIGH] = Math.max(entries[at + HIGH], rating);
      }
    }
  }

  void addAll(Career other) {
    for (int at = 0; at < other.entries.length; at += ENTRY) {
      add(other.entries[at], other.entries[at + LOW]);
      add(other.entries[at], other.entries[at + HIGH]);
    }
    peak = Math.max(peak, other.peak);
  }

  /** 0 if no game has a year. */
  public int firstYear() {
    return entries.length == 0 ? 0 : entries[0];
  }

  public int lastYear() {
    return entries.length == 0 ? 0 : entries[entries.length - ENTRY];
  }

  /** 0 if no game has a rating. */
  public int peak() {
    return peak;
  }

  /** As in 1951-1992, or empty. */
  public String years() {
    if (firstYear() == lastYear()) {
      return firstYear() == 0 ? "" : Integer.toString(firstYear());
    }
    return firstYear() + "-" + lastYear();
  }

  Fit fit(Career other) {
    if (firstYear() == 0 || other.firstYear() == 0) {
      boolean areFar = peak > UNRATED && other.peak > UNRATED && Math.abs(peak - other.peak) > 400;
      return areFar ? Fit.OPEN : Fit.YEARS;
    }
    // A stray year in one long career must not part it from a name that lies within it.
    int laterEnd = Math.max(lastYear(), other.lastYear());
    int gap = Math.max(firstYear(), other.firstYear()) - Math.min(lastYear(), other.lastYear());
    if (gap > 0 && laterEnd - Math.min(firstYear(), other.firstYear()) > LONGEST) {
      return Fit.IMPOSSIBLE;
    }
    Fit byRatings = fitOfRatings(other);
    if (byRatings != null) {
      return byRatings;
    }
    boolean lostRating = isUnratedAfter(other) || other.isUnratedAfter(this);
    return gap <= NEAR_YEARS && !lostRating ? Fit.YEARS : Fit.OPEN;
  }

  /** Compares the years that both have or else the two nearest; null if either has no rating. */
  private @Nullable Fit fitOfRatings(Career other) {
    int shared = 0;
    int apart = 0;
    int gap = Integer.MAX_VALUE;
    int rise = 0;
    int lower = 0;
    for (int own = 0; own < entries.length; own += ENTRY) {
      for (int its = 0; isRated(own) && its < other.entries.length; its += ENTRY) {
        int years = other.entries[its] - entries[own];
        if (other.isRated(its) && Math.abs(years) <= gap) {
          int above =
              Math.max(0, other.entries[its + LOW] - entries[own + HIGH])
                  - Math.max(0, entries[own + LOW] - other.entries[its + HIGH]);
          gap = Math.abs(years);
          rise = years < 0 ? -above : above;
          lower = Math.min(entries[own + HIGH], other.entries[its + HIGH]);
          shared += gap == 0 ? 1 : 0;
          apart += gap == 0 ? Math.abs(above) : 0;
        }
      }
    }
    if (shared > 0) {
      return fitInSharedYears(shared, apart / shared);
    }
    return gap == Integer.MAX_VALUE ? null : fitAcross(gap, rise, lower >= MASTER);
  }

  /** A difference that lasts for years is more than one player's change of form. */
  private static Fit fitInSharedYears(int years, int points) {
    if (points <= 30) {
      return Fit.CONFIRMED;
    } else if (points <= 100 && years < 3) {
      return Fit.RATINGS;
    }
    return points <= 200 ? Fit.OPEN : Fit.IMPOSSIBLE;
  }

  /** Children gain hundreds of points in a year, but nobody loses them so fast. */
  private static Fit fitAcross(int years, int rise, boolean areMasters) {
    if (rise > 250 + 150 * years || -rise > 200 + 15 * years) {
      return Fit.IMPOSSIBLE;
    } else if (years <= 3 && Math.abs(rise) <= 30 + 30 * years) {
      return Fit.CONFIRMED;
    } else if (years <= NEAR_YEARS && rise <= 100 + 80 * years && -rise <= 120) {
      return Fit.RATINGS;
    }
    // Few masters share a name, so theirs may be further apart.
    return areMasters && years <= 15 && Math.abs(rise) <= 150 ? Fit.RATINGS : Fit.OPEN;
  }

  /** A player keeps a rating once it is earned, so a later name with none is likely another's. */
  private boolean isUnratedAfter(Career other) {
    for (int at = 0; at < other.entries.length; at += ENTRY) {
      if (other.isRated(at)) {
        return other.entries[at] < firstYear();
      }
    }
    return false;
  }

  private boolean isRated(int entry) {
    return entries[entry + HIGH] > UNRATED;
  }

  private int entryOf(int year) {
    int at = entries.length;
    while (at > 0 && entries[at - ENTRY] >= year) {
      at -= ENTRY;
      if (entries[at] == year) {
        return at;
      }
    }
    int[] longer = new int[entries.length + ENTRY];
    System.arraycopy(entries, 0, longer, 0, at);
    System.arraycopy(entries, at, longer, at + ENTRY, entries.length - at);
    longer[at] = year;
    entries = longer;
    return at;
  }
}
