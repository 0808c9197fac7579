package escaque.report.counter;

import java.io.Serializable;

/** Something that each task fills from its own games. */
public interface Counter extends Serializable {
  /** Takes in a counter of the same class, which must not be counted with afterwards. */
  void merge(Counter other);
}
