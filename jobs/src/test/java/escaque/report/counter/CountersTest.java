package escaque.report.counter;

import static com.tngtech.archunit.core.importer.ImportOption.Predefined.DO_NOT_INCLUDE_TESTS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import escaque.report.figures.Section;
import java.lang.reflect.RecordComponent;
import java.util.List;
import org.junit.jupiter.api.Test;

class CountersTest {
  private record Inner(Sum sum, CountGrid grid) implements Counters {
    Inner() {
      this(new Sum(), new CountGrid(1, 2));
    }
  }

  private record Outer(CounterMap<String, Inner> byName, Inner inner) implements Counters {
    Outer(String name, int amount) {
      this(new CounterMap<>(), new Inner());
      byName.of(name, Inner::new).sum().add(amount);
      inner.grid().add(0, 1, amount);
    }
  }

  private record Mistaken(Sum sum, List<String> names) implements Counters {}

  @Test
  void everyComponentIsMergedAtAnyDepth() {
    Outer total = new Outer("a", 1);
    total.merge(new Outer("b", 10));
    total.merge(new Outer("a", 100));
    assertThat(total.byName().at("a").sum().value()).isEqualTo(101);
    assertThat(total.byName().at("b").sum().value()).isEqualTo(10);
    assertThat(total.inner().grid().at(0, 1)).isEqualTo(111);
  }

  @Test
  void aComponentThatCannotBeMergedFailsLoudly() {
    Mistaken one = new Mistaken(new Sum(), List.of());
    assertThatThrownBy(() -> one.merge(new Mistaken(new Sum(), List.of())))
        .hasMessageContaining("names");
  }

  @Test
  void everySectionIsARecordOfCountersWithNoMergeOfItsOwn() {
    List<? extends Class<?>> records =
        new ClassFileImporter()
            .withImportOption(DO_NOT_INCLUDE_TESTS).importPackages("escaque.report").stream()
                .filter(type -> type.isAssignableTo(Counters.class) && !type.isInterface())
                .map(JavaClass::reflect)
                .filter(type -> type != Mistaken.class)
                .toList();
    assertThat(records).hasSizeGreaterThan(Section.values().length);
    for (Class<?> type : records) {
      assertThat(type.getRecordComponents())
          .as(type.getName())
          .extracting(RecordComponent::getType)
          .allMatch(Counter.class::isAssignableFrom);
      assertThat(type.getDeclaredMethods()).noneMatch(method -> method.getName().equals("merge"));
    }
  }
}
