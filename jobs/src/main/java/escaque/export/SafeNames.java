package escaque.export;

import java.text.Normalizer;
import java.util.Locale;
import java.util.regex.Pattern;

/** Turns a player's or an event's name into one for a file, on any system and in any shell. */
final class SafeNames {
  /** A letter takes up to four bytes, and most systems allow 255. */
  private static final int MAX_LETTERS = 56;

  private static final Pattern UNSAFE = Pattern.compile("[^\\p{L}\\p{M}\\p{N}-]+");
  private static final Pattern ENDS = Pattern.compile("^[_-]+|_$");
  private static final Pattern WINDOWS_DEVICE = Pattern.compile("(?i)con|prn|aux|nul|(com|lpt)\\d");

  private SafeNames() {}

  /** Letters, digits, hyphens and underscores. Different names may give the same. */
  static String of(String name) {
    String words = UNSAFE.matcher(Normalizer.normalize(name, Normalizer.Form.NFC)).replaceAll("_");
    int letters = Math.min(MAX_LETTERS, words.codePointCount(0, words.length()));
    String safe =
        ENDS.matcher(words.substring(0, words.offsetByCodePoints(0, letters))).replaceAll("");
    return safe.isEmpty() ? "unknown" : WINDOWS_DEVICE.matcher(safe).matches() ? safe + '_' : safe;
  }

  /** Equal for two safe names that macOS or Windows would take for one. */
  static String caseless(String safe) {
    return safe.toUpperCase(Locale.ROOT).toLowerCase(Locale.ROOT);
  }
}
