package escaque.report.game;

import escaque.names.Events;
import escaque.people.People;
import java.io.Serializable;

/** Which stored names are one person, and which tags one event. */
public record KnownNames(People people, Events events) implements Serializable {}
