/**
 * Stored rows in; PGN, CSV, JSON Lines or EPD out. Start at {@link escaque.export.format.Style}.
 */
package escaque.export.format;
