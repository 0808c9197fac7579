package escaque.names;

import static org.assertj.core.api.Assertions.assertThat;

import escaque.select.Scores;
import escaque.store.rows.Rows;
import escaque.store.table.Database;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class EventsTest {
  @Test
  void aBroadcastIsOneEventWhateverItsChaptersAreCalled(@TempDir Path folder) throws IOException {
    String[][] cases = {
      {"Event=Linares; BroadcastName=Other", "Linares"},
      {"Event=Cup: Final", "Cup: Final"},
      {"Event=?", ""},
      {"Event=Round 2: A - B; White=A; Black=B; BroadcastName=Tata 2025", "Tata 2025"},
      {
        "Event=Round 3: C - D; Site=https://lichess.org/broadcast/tata-2025/round-3/a/b",
        "Tata 2025"
      },
      {"Event=Club Open: A - B; White=A; Black=B", "Club Open"},
      {"Event=Club Open: Board 2; StudyName=Club Open", "Club Open"},
      {"Event=Round 1: A - B; StudyName=Round 1", "games"},
      {"StudyName=Round 2", "games"},
      {"Event=It Linares", "Linares"},
    };
    StringBuilder pgn = new StringBuilder();
    Stream.of(cases).forEach(one -> pgn.append(Scores.game(one[0], "1. e4")));
    Path path = Scores.imported(folder, pgn);
    Files.writeString(
        path.resolve(AliasFile.NAME),
        "spelling,name,kind\nit linares,Linares,event\ntata 2025,Tata 2025,event\n");
    Database database = Database.open(path.toString());
    List<String> events = new ArrayList<>();
    try (Rows rows = database.slices().get(0).open()) {
      Supplier<String> event = Events.of(database).reader(rows);
      while (rows.next()) {
        events.add(event.get());
      }
    }
    assertThat(events).isEqualTo(Stream.of(cases).map(one -> one[1]).toList());
  }
}
