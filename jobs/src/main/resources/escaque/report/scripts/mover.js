// Lets a reader make moves on a board, by dragging a piece or by choosing two squares.

import { button, element } from "./dom.js";
import { squareOf } from "./steps.js";

/** @import { Board } from "./board.js" */
/** @import { Step } from "./steps.js" */

/**
 * A king castles by going to its new square, or onto its rook.
 * @param {Step} step
 */
function targetsOf({ text, to, changes }) {
  return text.startsWith("O-O") ? [to, squareOf(changes.slice(3))] : [to];
}

/**
 * @template {Step} Move
 * @param {Board} board
 * @param {() => Move[]} legalMoves
 * @param {(move: Move) => void} play
 */
export function allowMoves(board, legalMoves, play) {
  const { svg } = board;
  const question = element("p", "which-move");
  /** @type {{ square: number, squares: string } | undefined} */
  let picked;
  /** @type {PointerEvent | undefined} */
  let grab;
  svg.classList.add("movable");
  svg.after(question);

  /** @param {number} square */
  const movesFrom = (square) => legalMoves().filter(({ from }) => from === square);

  /** @param {number} square */
  function pick(square) {
    const moves = movesFrom(square);
    picked = moves.length ? { square, squares: board.squares } : undefined;
    board.draw(
      picked?.square,
      moves.map(({ to }) => to),
    );
  }

  /**
   * Plays the picked piece to a square, and asks which move is meant if there are several.
   * @param {number} square
   */
  function moveTo(square) {
    const from = picked?.squares === board.squares ? picked.square : -1;
    const moves = from === square ? [] : movesFrom(from).filter((move) => targetsOf(move).includes(square));
    if (moves.length === 0) return false;
    picked = undefined;
    if (moves.length === 1) {
      play(moves[0]);
    } else {
      const { squares } = board;
      const answer = (/** @type {Move} */ move) => {
        question.replaceChildren();
        if (board.squares === squares) play(move);
      };
      question.replaceChildren(...moves.reverse().map((move) => button(move.text, () => answer(move))));
    }
    return true;
  }

  svg.addEventListener("pointerdown", (event) => {
    question.replaceChildren();
    const square = board.squareAt(event);
    if (event.button !== 0 || moveTo(square)) return;
    pick(square);
    grab = event;
    svg.setPointerCapture(event.pointerId);
  });
  svg.addEventListener("pointermove", (event) => {
    if (!grab || !picked) return;
    const scale = 8 / svg.getBoundingClientRect().width;
    const shift = `translate(${(event.clientX - grab.clientX) * scale} ${(event.clientY - grab.clientY) * scale})`;
    svg.querySelector(`[data-square="${picked.square}"]`)?.setAttribute("transform", shift);
  });
  for (const type of /** @type {const} */ (["pointerup", "pointercancel"])) {
    svg.addEventListener(type, (event) => {
      if (grab && picked && !(type === "pointerup" && moveTo(board.squareAt(event)))) pick(picked.square);
      grab = undefined;
    });
  }
}
