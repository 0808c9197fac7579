/**
 * Bytes in, scanned games out. Start at {@link escaque.pgn.scan.SplitScanner}, which finds each
 * game; {@code GameScanner} hands its parts to the other scanners. Nothing here knows a board.
 */
package escaque.pgn.scan;
