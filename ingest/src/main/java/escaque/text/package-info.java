/**
 * Text that is not chess: searching and building bytes ({@link escaque.text.Words}, {@link
 * escaque.text.Utf8Buffer}), and what users read in both languages ({@link escaque.text.Phrase}).
 */
package escaque.text;
