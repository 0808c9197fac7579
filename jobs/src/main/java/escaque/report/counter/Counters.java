package escaque.report.counter;

import java.lang.reflect.Method;
import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/**
 * A record whose components are all counters. It writes no {@code merge} of its own, and a record
 * can have no other state, so nothing that it counts can be left out when tasks are merged.
 */
public interface Counters extends Counter {
  /** The accessors of each record's components. */
  ClassValue<List<Method>> COMPONENTS =
      new ClassValue<>() {
        @Override
        protected List<Method> computeValue(Class<?> type) {
          List<Method> accessors = new ArrayList<>();
          for (RecordComponent component :
              Objects.requireNonNull(type.getRecordComponents(), type + " is no record")) {
            if (!Counter.class.isAssignableFrom(component.getType())) {
              throw new IllegalStateException(component + " of " + type + " is no counter");
            }
            accessors.add(component.getAccessor());
            accessors.get(accessors.size() - 1).setAccessible(true);
          }
          return accessors;
        }
      };

  @Override
  default void merge(Counter other) {
    try {
      for (Method accessor : COMPONENTS.get(getClass())) {
        ((Counter) accessor.invoke(this)).merge((Counter) accessor.invoke(other));
      }
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("cannot read the counters of " + getClass(), e);
    }
  }
}
