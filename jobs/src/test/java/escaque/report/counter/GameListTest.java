package escaque.report.counter;

import static org.assertj.core.api.Assertions.assertThat;

import escaque.report.figures.GameAt;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class GameListTest {
  @Test
  void theBestAndLatestAreKeptHoweverTheGamesAreSharedOut() {
    Random random = new Random(1);
    for (int round = 0; round < 200; round++) {
      List<GameList.Place> places = new ArrayList<>();
      for (int id = random.nextInt(60); id >= 0; id--) {
        places.add(new GameList.Place(id, 0, random.nextInt(8), random.nextInt(8)));
      }
      Collections.shuffle(places, random);
      List<GameList> tasks = Stream.generate(GameList::new).limit(1 + random.nextInt(4)).toList();
      places.forEach(place -> tasks.get(random.nextInt(tasks.size())).add(place, false));
      GameList total = new GameList();
      tasks.forEach(total::merge);

      Set<Long> expected = new HashSet<>(first(places, GameList.Place::strength));
      expected.addAll(first(places, GameList.Place::date));
      assertThat(total.links().total()).isEqualTo(places.size());
      assertThat(total.links().places().stream().map(GameAt::game))
          .containsExactlyInAnyOrderElementsOf(expected);
    }
  }

  private static List<Long> first(
      List<GameList.Place> places, ToIntFunction<GameList.Place> merit) {
    return places.stream()
        .sorted(Comparator.comparingInt(merit).reversed().thenComparingLong(GameList.Place::id))
        .limit(GameList.FEW)
        .map(GameList.Place::id)
        .toList();
  }
}
