package escaque.report;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.Serializable;
import org.apache.commons.lang3.SerializationUtils;

/** An object kept as bytes, so that a job which only passes over it does not pay to rebuild it. */
final class Sealed<T extends Serializable> implements Serializable {
  private static final long serialVersionUID = 1L;

  private final byte[] bytes;

  Sealed(T content) {
    bytes = SerializationUtils.serialize(content);
  }

  /** The stream is read here, since a library's class loader may not see our classes. */
  @SuppressWarnings("unchecked") // The constructor was given a T.
  T open() throws IOException, ClassNotFoundException {
    try (ObjectInputStream in = new ObjectInputStream(new ByteArrayInputStream(bytes))) {
      return (T) in.readObject();
    }
  }
}
