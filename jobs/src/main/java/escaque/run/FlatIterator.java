package escaque.run;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Collections;
import java.util.Iterator;
import java.util.NoSuchElementException;

/** What a step gives for each of some items, worked out only as it is asked for. */
final class FlatIterator<T, R> implements Iterator<R> {
  private final Iterator<T> items;
  private final Partitioned.Step<T, Iterator<R>> step;
  private Iterator<R> current = Collections.emptyIterator();

  FlatIterator(Iterator<T> items, Partitioned.Step<T, Iterator<R>> step) {
    this.items = items;
    this.step = step;
  }

  @Override
  public boolean hasNext() {
    try {
      while (!current.hasNext() && items.hasNext()) {
        current = step.apply(items.next());
      }
      return current.hasNext();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  @Override
  public R next() {
    if (!hasNext()) {
      throw new NoSuchElementException();
    }
    return current.next();
  }
}
