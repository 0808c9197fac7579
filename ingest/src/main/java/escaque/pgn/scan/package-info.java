/**
 * Bytes in, scanned games out. Start at {@link escaque.pgn.scan.SplitScanner}, which finds each
 * game; {@code GameScanner} hands its parts to the other scanners. Only {@code UnnumberedGames}
 * tries moves on a board.
 */
package escaque.pgn.scan;
