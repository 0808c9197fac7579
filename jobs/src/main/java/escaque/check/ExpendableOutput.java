package escaque.check;

import escaque.console.Console;
import java.io.IOException;
import java.io.OutputStream;

/**
 * Standard output while files are being written too. When its reader has seen enough and closes the
 * pipe, as {@code head} does, the rest is dropped so that the files are still finished.
 */
final class ExpendableOutput extends OutputStream {
  private final OutputStream out;
  private boolean isClosed;

  ExpendableOutput(OutputStream out) {
    this.out = out;
  }

  @Override
  public void write(int value) throws IOException {
    write(new byte[] {(byte) value}, 0, 1);
  }

  @Override
  public void write(byte[] bytes, int from, int length) throws IOException {
    try {
      if (!isClosed) {
        out.write(bytes, from, length);
      }
    } catch (IOException e) {
      isClosed = Console.isClosedPipe(e);
      if (!isClosed) {
        throw e;
      }
    }
  }
}
