package escaque.input.format;

import java.util.HashMap;
import java.util.Map;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.apache.commons.lang3.math.NumberUtils;
import org.jspecify.annotations.Nullable;

/** The numbers that Word shows before the paragraphs of its decimal lists, at their outer level. */
final class ListNumbers {
  /** The next number of each list, by its id. */
  private final Map<String, Integer> next = new HashMap<>();

  /** Reads the definitions of the lists, if the document has any. */
  ListNumbers(@Nullable XMLStreamReader xml) throws XMLStreamException {
    Map<String, Integer> startsOfDecimalStyles = new HashMap<>();
    String id = "";
    boolean isOuter = false;
    int start = 1;
    while (xml != null && xml.hasNext()) {
      if (xml.next() != XMLStreamConstants.START_ELEMENT) {
        continue;
      }
      String value = WordDocument.attribute(xml, "val");
      switch (xml.getLocalName()) {
        case "abstractNum" -> id = WordDocument.attribute(xml, "abstractNumId");
        case "num" -> id = WordDocument.attribute(xml, "numId");
        case "lvl", "lvlOverride" -> isOuter = WordDocument.attribute(xml, "ilvl").equals("0");
        case "start" -> start = NumberUtils.toInt(value, 1);
        case "numFmt" -> {
          if (isOuter && value.equals("decimal")) {
            startsOfDecimalStyles.putIfAbsent(id, start);
          }
        }
        case "abstractNumId" -> next.compute(id, (list, none) -> startsOfDecimalStyles.get(value));
        case "startOverride" -> {
          if (isOuter) {
            next.replace(id, NumberUtils.toInt(value, 1));
          }
        }
        default -> {}
      }
    }
  }

  /** The number of a list's next paragraph, as in "3. "; nothing if the list has bullets. */
  String next(String list) {
    Integer following = next.computeIfPresent(list, (id, number) -> number + 1);
    return following == null ? "" : (following - 1) + ". ";
  }
}
