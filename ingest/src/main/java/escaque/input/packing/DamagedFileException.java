package escaque.input.packing;

import escaque.text.UserError;
import java.io.IOException;

/** Damage to a file that is read from its end, of which a cut therefore leaves no sound start. */
public final class DamagedFileException extends IOException {
  private static final long serialVersionUID = 1;

  private DamagedFileException(Exception cause) {
    super(cause);
  }

  /**
   * What a library's failure comes to, checked or not.
   *
   * @throws UserError if the storage failed beneath it, for that is no damage to the file
   */
  public static DamagedFileException of(Exception failure) {
    for (Throwable cause = failure; cause != null; cause = cause.getCause()) {
      if (cause instanceof UserError ofStorage) {
        throw ofStorage;
      }
    }
    return new DamagedFileException(failure);
  }
}
