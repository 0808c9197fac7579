package escaque.report.game;

import java.io.Serializable;
import java.util.Comparator;

/**
 * A family of openings as one table names it.
 *
 * @param side the colour from whose side results are given
 */
public record OpeningKey(String name, int side, String naming) implements Serializable {
  public static final Comparator<OpeningKey> ORDER =
      Comparator.comparing(OpeningKey::name)
          .thenComparing(OpeningKey::side)
          .thenComparing(OpeningKey::naming);
}
