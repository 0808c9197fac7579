package escaque.names;

import java.io.Serializable;
import java.util.function.Predicate;

/** Which names of players or events are wanted. Tasks carry it. */
public interface NameFilter extends Predicate<String>, Serializable {}
