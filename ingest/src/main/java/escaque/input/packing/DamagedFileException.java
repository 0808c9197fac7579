package escaque.input.packing;

import escaque.text.UserError;
import java.io.IOException;

/**
 * Damage to a file whose directory is at its end, such as 7z or xlsx. Unlike a stream, such a file
 * has no readable start when it is cut off.
 */
public final class DamagedFileException extends IOException {
  private static final long serialVersionUID = 1;

  private DamagedFileException(Exception cause) {
    super(cause);
  }

  /**
   * Wraps a library's exception, checked or not.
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
