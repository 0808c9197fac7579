package escaque.people;

import java.util.HashMap;
import java.util.Map;

/** Given names that archives translate or shorten for one and the same player. */
final class GivenNames {
  private static final String FORMS =
      """
      william wilhelm bill guillermo, robert bob bobby, james jim jimmy, anthony tony, \
      alexander aleksandr alexandr aleksandar alexandre sasha, michael mikhail michal mike, \
      evgeny yevgeny eugene eugen evgenij, efim yefim, elena yelena, ekaterina yekaterina, \
      joseph josef jozsef iosif ossip, charles karl carl, george georg georgy, \
      peter pyotr petr piotr, paul pavel pal, nicholas nikolai nicolas nick, henry heinrich henri, \
      susan zsuzsa zsuzsanna, sofia zsofia, andrew andy, edward eduard, louis ludwig, \
      frederick friedrich fritz, theodore theodor, gregory grigory, isaac isaak, samuel sam sammy, \
      benjamin ben, lawrence larry, daniel danny, savielly saviely xavier ksawery, salo salomon, \
      lev leon, vassily vasyl, miguel mieczyslaw, francisco paco, jose pepe, ignacio nacho""";

  private static final Map<String, String> USUAL = new HashMap<>();

  static {
    for (String name : FORMS.split(", ", -1)) {
      String[] forms = name.split(" ", -1);
      for (String form : forms) {
        USUAL.put(Respelling.of(form), Respelling.of(forms[0]));
      }
    }
  }

  private GivenNames() {}

  /** One form for all the forms of a respelt name. */
  static String usual(String name) {
    return USUAL.getOrDefault(name, name);
  }
}
