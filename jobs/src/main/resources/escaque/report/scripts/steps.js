// Moves as the page gets them. It knows no rules: a step says which squares change.

/**
 * @typedef {object} Step
 * @property {string} text The move in the page's language.
 * @property {number} from A square, from 0 for a1; -1 for a null move.
 * @property {number} to
 * @property {string} changes Squares with their new letters, if more happens than one piece's move.
 */

/** @param {string} name As in `e4`. */
export function squareOf(name) {
  return "abcdefgh".indexOf(name[0]) + 8 * (Number(name[1]) - 1);
}

/**
 * @param {string} token As in `Nf3,g1f3`.
 * @returns {Step}
 */
export function readStep(token) {
  const [text, squares, changes = ""] = token.split(",");
  return squares
    ? { text, from: squareOf(squares), to: squareOf(squares.slice(2)), changes }
    : { text, from: -1, to: -1, changes };
}

/**
 * @param {string} squares 64 letters from a1, with a dot for an empty square.
 * @param {Step} step
 */
export function squaresAfter(squares, { from, to, changes }) {
  const letters = [...squares];
  if (from >= 0 && !changes) [letters[from], letters[to]] = [".", letters[from]];
  for (const change of changes.match(/.../g) ?? []) letters[squareOf(change)] = change[2];
  return letters.join("");
}

/**
 * The square of the king that a step has checked, or -1.
 * @param {string} squares The board after the step.
 * @param {Step} step
 */
export function checkedKing(squares, { text, to }) {
  return /[+#]$/.test(text) ? squares.indexOf(/[A-Z]/.test(squares[to]) ? "k" : "K") : -1;
}
