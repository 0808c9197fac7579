package escaque.report.html;

import escaque.pgn.score.GameDate;
import escaque.pgn.score.Tag;
import escaque.pgn.score.Tags;
import escaque.report.game.Dates;
import escaque.text.Language;
import escaque.text.Phrase;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/**
 * Where a game came from, in words.
 *
 * @param occasion the event, the site and the date
 * @param place the file, and the game's number and line in it
 * @param link the Site tag, if that is a web address
 */
public record GameOrigin(String players, String occasion, String place, @Nullable String link) {
  private static final int LONGEST_TAG = 200;
  private static final Pattern ADDRESS = Pattern.compile("https?://[\\w.-]+(/[\\w./#?=&%-]*)?");

  public static GameOrigin of(Tags tags, Phrase place, Language language) {
    return of(
        player(tags.value(Tag.WHITE), tags.number(Tag.WHITE_ELO)),
        player(tags.value(Tag.BLACK), tags.number(Tag.BLACK_ELO)),
        tags.value(Tag.EVENT),
        tags.value(Tag.SITE),
        tags.date(),
        place.in(language));
  }

  /** The players are as {@link #player} gives them, and the date is a {@link GameDate}. */
  public static GameOrigin of(
      String white,
      String black,
      @Nullable String event,
      @Nullable String site,
      int date,
      String place) {
    String players = white + " – " + black;
    String where = known(site);
    boolean isLink = ADDRESS.matcher(where).matches();
    return new GameOrigin(
        players.equals("? – ?") ? "" : players,
        Stream.of(known(event), isLink ? "" : where, date(date))
            .filter(words -> !words.isEmpty())
            .collect(Collectors.joining(" · ")),
        place,
        isLink ? where : null);
  }

  public static Phrase place(String file, long game, long line) {
    return Phrase.of(
        "{0}, game {1}, line {2}",
        "{0}, partida {1}, línea {2}", FilenameUtils.getName(file), game, line);
  }

  /** A name with its rating, unless that is 0. */
  public static String player(@Nullable String name, int rating) {
    return StringUtils.defaultIfEmpty(known(name), "?") + (rating == 0 ? "" : " (" + rating + ")");
  }

  /** A tag's value at a length that fits a page; empty if it says nothing. */
  public static String known(@Nullable String value) {
    return value == null || StringUtils.containsOnly(value, "?-. ")
        ? ""
        : StringUtils.abbreviate(value, "…", LONGEST_TAG);
  }

  /** As much as is known of {@code 2024-03-17}. */
  public static String date(int date) {
    return Objects.requireNonNullElse(Dates.text(date), "");
  }
}
