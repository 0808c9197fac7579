package escaque.input.format;

import static java.nio.charset.StandardCharsets.UTF_8;

import escaque.input.packing.BulkStream;
import escaque.input.packing.DamagedFileException;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.nio.charset.Charset;
import java.util.Collections;
import java.util.Objects;
import java.util.Set;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.io.input.BOMInputStream;
import org.jspecify.annotations.Nullable;

/**
 * The text of a .docx file: a line for each paragraph, and for each row of a table with tabs
 * between its cells. Word turns a typed "1." into a list's number, so those numbers are put back.
 */
final class WordDocument extends BulkStream {
  private static final int BATCH_LENGTH = 16 << 10;

  /** Elements whose text is not on the page, or is there already. */
  private static final Set<String> HIDDEN =
      Set.of("Fallback", "moveFrom", "del", "tabs", "pPrChange");

  private final XMLStreamReader xml;
  private final ListNumbers numbers;
  private final Charset charset;
  private final StringBuilder text = new StringBuilder();
  private InputStream batch = InputStream.nullInputStream();

  /** A line end or a tab, to follow the last paragraph. Which is known only when its cell ends. */
  private String separator = "";

  private int level;

  WordDocument(ZipFile zip, Charset charset) throws IOException {
    this.charset = charset;
    try {
      numbers = new ListNumbers(open(zip, "word/numbering"));
      XMLStreamReader body = open(zip, "word/document");
      if (body == null) {
        throw new UnreadFormatException(SkipReason.OTHER_OFFICE);
      }
      xml = body;
    } catch (XMLStreamException e) {
      throw DamagedFileException.of(e);
    }
  }

  /** An attribute in any namespace, or nothing. */
  static String attribute(XMLStreamReader element, String name) {
    return Objects.requireNonNullElse(element.getAttributeValue(null, name), "");
  }

  @Override
  public int read(byte[] into, int offset, int length) throws IOException {
    if (batch.available() == 0) {
      try {
        while (text.length() < BATCH_LENGTH && xml.hasNext()) {
          step();
        }
      } catch (XMLStreamException e) {
        throw DamagedFileException.of(e);
      }
      batch = new ByteArrayInputStream(text.toString().getBytes(charset));
      text.setLength(0);
    }
    return batch.read(into, offset, length);
  }

  private void step() throws XMLStreamException {
    int event = xml.next();
    if (event == XMLStreamConstants.START_ELEMENT) {
      start(xml.getLocalName());
    } else if (event == XMLStreamConstants.END_ELEMENT) {
      switch (xml.getLocalName()) {
        case "p", "tr" -> separator = "\n";
        case "tc" -> separator = "\t";
        default -> {}
      }
    }
  }

  private void start(String element) throws XMLStreamException {
    switch (element) {
      case "p" -> {
        text.append(separator);
        separator = "";
        level = 0;
      }
      case "t" -> text.append(xml.getElementText());
      case "tab" -> text.append('\t');
      case "br", "cr" -> text.append('\n');
      case "noBreakHyphen" -> text.append('-');
      case "ilvl" -> level = attribute(xml, "val").equals("0") ? 0 : 1;
      case "numId" -> text.append(level == 0 ? numbers.next(attribute(xml, "val")) : "");
      default -> {
        for (int depth = HIDDEN.contains(element) ? 1 : 0; depth > 0; ) {
          int event = xml.next();
          depth +=
              event == XMLStreamConstants.START_ELEMENT
                  ? 1
                  : event == XMLStreamConstants.END_ELEMENT ? -1 : 0;
        }
      }
    }
  }

  /** A part may have a digit after its name, as in {@code document2.xml}. */
  private static @Nullable XMLStreamReader open(ZipFile zip, String part)
      throws IOException, XMLStreamException {
    for (ZipArchiveEntry entry : Collections.list(zip.getEntries())) {
      if (entry.getName().matches(part + "\\d*\\.xml")) {
        XMLInputFactory factory = XMLInputFactory.newDefaultFactory();
        factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
        factory.setProperty(XMLInputFactory.IS_SUPPORTING_EXTERNAL_ENTITIES, false);
        // Given bytes, the parser prints each decoding error on the console.
        return factory.createXMLStreamReader(
            new InputStreamReader(
                BOMInputStream.builder().setInputStream(zip.getInputStream(entry)).get(), UTF_8));
      }
    }
    return null;
  }
}
