/**
 * Finds what an illegal score may have meant. A game comes in, and the changes under which it
 * replays go out. Start at {@link escaque.repair.Suggestions}.
 */
package escaque.repair;
