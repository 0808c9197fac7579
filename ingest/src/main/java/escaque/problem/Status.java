package escaque.problem;

import escaque.text.Phrase;
import java.util.Locale;

/** The verdict on a game. */
public enum Status {
  /** Reads cleanly; harmless spellings are not problems. */
  VALID,
  /** The main line is legal, but something contradicts it or a side line is broken. */
  SUSPECT,
  /** A main-line move is forbidden or ambiguous, or the start position is impossible. */
  ILLEGAL,
  /** The text cannot be read or is cut off. */
  CORRUPT,
  /** A variant other than standard chess and Chess960. */
  UNSUPPORTED;

  private final String id = name().toLowerCase(Locale.ROOT);

  public static Status ofId(String id) {
    return valueOf(id.toUpperCase(Locale.ROOT));
  }

  /** The name that is stored and printed. */
  public String id() {
    return id;
  }

  /** Whether the whole main line replays, so that statistics count the game. */
  public boolean isSound() {
    return this == VALID || this == SUSPECT;
  }

  /** The word for games of this status, as over a column of counts. */
  public Phrase heading() {
    return new Phrase(
        id,
        switch (this) {
          case VALID -> "válidas";
          case SUSPECT -> "sospechosas";
          case ILLEGAL -> "ilegales";
          case CORRUPT -> "dañadas";
          case UNSUPPORTED -> "de otras variantes";
        });
  }
}
