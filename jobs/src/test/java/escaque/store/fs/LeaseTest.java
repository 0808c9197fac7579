package escaque.store.fs;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LeaseTest {
  private static final Duration QUICK = Duration.ofMillis(10);

  @TempDir Path home;

  @Test
  void aLivingWriterKeepsOthersOutUntilItCloses() throws IOException {
    try (Lease first = take(QUICK)) {
      assertThat(take(Duration.ofMillis(300))).isNull();
      assertThat(first.isHeld()).isTrue();
    }
    assertThat(home.resolve("lock")).isEmptyDirectory();
  }

  @Test
  void aSilentWriterLosesItsLeaseAndCanTell() throws IOException {
    try (Lease stalled = take(Duration.ofHours(1));
        Lease next = take(QUICK)) {
      assertThat(next.isHeld()).isTrue();
      assertThat(stalled.isHeld()).isFalse();
    }
  }

  private Lease take(Duration beat) throws IOException {
    return Lease.tryTake(new LocalFolder(home.toString()), "lock", beat);
  }
}
