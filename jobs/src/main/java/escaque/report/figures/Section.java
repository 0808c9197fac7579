package escaque.report.figures;

import escaque.text.Phrase;
import escaque.text.UserError;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;

/** A part of a report, which {@code --only} can pick. */
public enum Section {
  OVERVIEW("Overview", "Resumen"),
  PLAYER("Player", "Jugador"),
  EVENT("Event", "Torneo"),
  SEARCH("Search", "Búsqueda"),
  OPENINGS("Openings", "Aperturas"),
  MATES("Mates", "Mates"),
  ANNOTATIONS("Annotations", "Anotaciones"),
  TACTICS("Tactics", "Táctica"),
  ENDGAMES("Endgames", "Finales"),
  QUALITY("Quality", "Calidad");

  private final String english;
  private final String spanish;

  Section(String english, String spanish) {
    this.english = english;
    this.spanish = spanish;
  }

  /** The sections with these ids, or all if there are none. */
  public static Set<Section> named(List<String> ids) {
    List<String> known = Stream.of(values()).map(Section::id).toList();
    Set<Section> sections = EnumSet.noneOf(Section.class);
    for (String id : ids.isEmpty() ? known : ids) {
      int index = known.indexOf(id.strip().toLowerCase(Locale.ROOT));
      if (index < 0) {
        throw new UserError(
            Phrase.of(
                "--only: '{0}' is not one of {1}",
                "--only no admite '{0}'; elija entre {1}", id, String.join(", ", known)));
      }
      sections.add(values()[index]);
    }
    return sections;
  }

  public String id() {
    return name().toLowerCase(Locale.ROOT);
  }

  public Phrase title() {
    return new Phrase(english, spanish);
  }
}
