package escaque.export.format;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import escaque.select.MatchField;
import escaque.select.SelectedRows;
import escaque.text.Utf8Buffer;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Adds a match to the tags of the PGN that another writer makes, which may be a game's own text.
 * The match of an earlier export is dropped, so that no tag is given twice.
 */
record MatchTags(GameWriter pgn, List<MatchField> fields, SelectedRows games, Utf8Buffer out)
    implements GameWriter {
  private static final Pattern TAG_LINE = Pattern.compile("\\[[^\\r\\n]*\"\\][ \\t]*\\r?\\n");

  private static final Pattern MATCH_TAG =
      Pattern.compile(
          Stream.of(MatchField.values())
              .map(MatchField::tag)
              .collect(Collectors.joining("|", "\\[(?:", ") ")));

  @Override
  public void write() throws IOException {
    int start = out.length();
    pgn.write();
    byte[] game = Arrays.copyOfRange(out.array(), start, out.length());
    Matcher tagLine = TAG_LINE.matcher(new String(game, ISO_8859_1));
    out.setLength(start);
    int end = 0;
    while (tagLine.region(end, game.length).lookingAt()) {
      if (!MATCH_TAG.matcher(tagLine.group()).lookingAt()) {
        out.append(game, end, tagLine.end());
      }
      end = tagLine.end();
    }
    for (MatchField field : fields) {
      out.append("[" + field.tag() + " \"" + field.value(games) + "\"]\n");
    }
    out.append(end == 0 && game[0] != '[' ? "\n" : "").append(game, end, game.length);
  }
}
