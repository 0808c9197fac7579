// Lets a worksheet's puzzles be solved on screen.

import { drawDiagram } from "./board.js";
import { dataOf, fill, find, findAll, words } from "./dom.js";
import { allowMoves } from "./mover.js";
import { readStep, squaresAfter } from "./steps.js";

/** @import { Step } from "./steps.js" */

/**
 * The solver's moves in a position.
 * @typedef {object} Turn
 * @property {Answer[]} right Those that still mate in time, the solution's first.
 * @property {string} wrong The steps of the others, with spaces between.
 */

/** @typedef {{ step: string, defence?: string, next?: Turn }} Answer A mate has no defence. */
/** @typedef {Step & { answer?: Answer }} Attempt */

/** How long a move stays before it is answered or taken back, in milliseconds. */
const PAUSE = 600;

/**
 * A move without the signs that people leave out when they type one.
 * @param {string} text
 */
function bareMove(text) {
  return text.replace(/^[\s\d]*\.+|[\sx:+#=!?-]/g, "").replaceAll("0", "O");
}

/**
 * @param {HTMLElement} root
 * @param {() => void} onSolved
 */
function openPuzzle(root, onSolved) {
  const board = drawDiagram(find(root, "[data-diagram]"));
  const { squares: firstSquares, last: firstStep } = board;
  const verdict = find(root, ".verdict");
  const input = root.getElementsByTagName("input")[0];
  /** @type {Turn | undefined} */
  let turn;
  /** @type {string[]} */
  let played = [];
  let timer = 0;

  function restart() {
    clearTimeout(timer);
    [turn, played] = [dataOf(root, "answers"), []];
    board.show(firstSquares, firstStep);
    say("");
  }

  /** @param {string} text */
  function say(text, { isWrong = false } = {}) {
    verdict.textContent = [...played, text].join(" ").trim();
    root.classList.toggle("wrong", isWrong);
  }

  /** @returns {Attempt[]} */
  function legalMoves() {
    if (!turn) return [];
    const right = turn.right.map((answer) => ({ ...readStep(answer.step), answer }));
    return [...right, ...(turn.wrong.match(/\S+/g) ?? []).map(readStep)];
  }

  /** @param {Attempt} move */
  function play(move) {
    const [before, { squares, last }] = [turn, board];
    turn = undefined;
    board.show(squaresAfter(squares, move), move);
    if (!move.answer) {
      say(fill(words.wrongMove, move.text), { isWrong: true });
      timer = setTimeout(() => {
        turn = before;
        board.show(squares, last);
      }, PAUSE);
      return;
    }
    played.push(`${played.length / 2 + 1}${board.isFlipped ? "..." : "."}${move.text}`);
    const { defence, next } = move.answer;
    say(defence ? "" : words.solved);
    if (defence) timer = setTimeout(() => defend(readStep(defence), next), PAUSE);
    else onSolved();
  }

  /**
   * @param {Step} step
   * @param {Turn | undefined} next
   */
  function defend(step, next) {
    played.push(board.isFlipped ? `${(played.length + 3) / 2}.${step.text}` : step.text);
    board.show(squaresAfter(board.squares, step), step);
    turn = next;
    say(words.goOn);
  }

  /** Capitals matter only where they tell a piece from a file, as in `Bxc6` and `bxc6`. */
  function playTyped() {
    const typed = bareMove(input.value);
    const moves = legalMoves();
    const move =
      moves.find(({ text }) => bareMove(text) === typed) ??
      moves.find(({ text }) => bareMove(text).toLowerCase() === typed.toLowerCase());
    if (!move) return say(fill(words.illegalMove, input.value.trim()), { isWrong: true });
    input.value = "";
    play(move);
  }

  allowMoves(board, legalMoves, play);
  input.addEventListener("keydown", (event) => {
    if (event.key === "Enter" && turn && input.value.trim()) playTyped();
  });
  find(root, ".again").addEventListener("click", restart);
  find(root, ".hint").addEventListener("click", () => {
    const [first] = legalMoves();
    if (first) board.show(board.squares, board.last, [{ from: first.from, to: first.from, weight: 1 }]);
  });
  // A printed diagram must be the puzzle, whatever has been played on it.
  addEventListener("beforeprint", restart);
  restart();
}

const puzzles = findAll(document, ".puzzle");
for (const puzzle of puzzles) {
  openPuzzle(puzzle, () => {
    puzzle.classList.add("done");
    const solved = findAll(document, ".done").length;
    find(document, ".solved").textContent = fill(words.solvedCount, solved, puzzles.length);
  });
}
for (const reveal of findAll(document, ".reveal")) {
  reveal.addEventListener("click", () => {
    const isOpen = reveal.ariaExpanded !== "true";
    reveal.ariaExpanded = String(isOpen);
    reveal.textContent = isOpen ? words.hideSolutions : words.showSolutions;
  });
}
document.body.classList.add("ready");
