package escaque.analysis;

import escaque.text.Phrase;

/** How fast a game is played. */
public enum Speed {
  BULLET("bullet", "Bullet", "Bala"),
  BLITZ("blitz", "Blitz", "Relámpago"),
  RAPID("rapid", "Rapid", "Rápida"),
  CLASSICAL("classical", "Classical", "Clásica"),
  CORRESPONDENCE("correspondence", "Correspondence", "Por correspondencia");

  private final String id;
  private final String english;
  private final String spanish;

  Speed(String id, String english, String spanish) {
    this.id = id;
    this.english = english;
    this.spanish = spanish;
  }

  public String id() {
    return id;
  }

  public Phrase title() {
    return new Phrase(english, spanish);
  }

  /** The speed of a game in which a player has this long for 40 moves; the bounds are Lichess's. */
  static Speed ofFortyMoves(double seconds) {
    if (seconds < 180) {
      return BULLET;
    } else if (seconds < 480) {
      return BLITZ;
    } else if (seconds < 1500) {
      return RAPID;
    }
    return seconds < 21_600 ? CLASSICAL : CORRESPONDENCE;
  }
}
