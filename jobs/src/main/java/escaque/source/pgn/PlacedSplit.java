package escaque.source.pgn;

import escaque.input.Extent;
import escaque.input.Split;
import java.io.Serializable;

/**
 * A split and its place.
 *
 * @param sourceId the number of its input, from 1
 * @param before what the earlier splits of that input hold, if they have been counted
 */
record PlacedSplit(int sourceId, Split split, Extent before) implements Serializable {}
