package escaque.analysis.opening;

import java.io.Serializable;
import org.jspecify.annotations.Nullable;

/** The name of a position: {@code B90}, {@code Sicilian Defense}, {@code Najdorf}. */
public record Opening(String eco, String family, @Nullable String variation)
    implements Serializable {
  /** The family and, after a colon, the variation. */
  public String name() {
    return variation == null ? family : family + ": " + variation;
  }
}
