package escaque.input;

import escaque.input.format.SkipReason;
import java.io.Serializable;

/** A file, or a member of an archive, that gave no games. */
public record SkippedFile(String name, SkipReason reason) implements Serializable {}
