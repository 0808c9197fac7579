package escaque.report.figures;

import escaque.text.Phrase;
import java.io.Serializable;
import org.jspecify.annotations.Nullable;

/**
 * A counted game that the page can list and replay.
 *
 * @param id unique in the report
 * @param number the game's number in its file
 * @param pgn its tags, moves and notes, as {@code export} writes them
 * @param opening the family and the variation
 * @param side the colour that the report's player had; White if there is no such player
 */
public record ListedGame(
    long id,
    String file,
    long number,
    long line,
    String pgn,
    @Nullable String eco,
    @Nullable Phrase opening,
    int side)
    implements Serializable {}
