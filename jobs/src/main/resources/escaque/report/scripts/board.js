// Draws positions.

import { dataOf, words } from "./dom.js";
import { checkedKing, readStep } from "./steps.js";

/** @import { Step } from "./steps.js" */

/**
 * An arrow, or a ring if it goes nowhere. Its width shows a weight from 0 to 1.
 * @typedef {{ from: number, to: number, weight: number, color?: string }} Shape
 */

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 */
function drawing(tag, attributes, text = "") {
  const node = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, String(value));
  node.textContent = text;
  return node;
}

const LINES = [0, 1, 2, 3, 4, 5, 6, 7];
const DARK_SQUARES = LINES.flatMap((y) =>
  LINES.filter((x) => (x + y) % 2).map((x) => `M${x} ${y}h1v1h-1z`),
).join("");

export class Board {
  isFlipped = false;
  squares = "";
  /** @type {Step | undefined} */
  last;
  /** @type {Shape[]} */
  shapes = [];
  svg = drawing("svg", { class: "board", viewBox: "0 0 8 8", role: "img" });

  /** @param {HTMLElement} stage */
  constructor(stage) {
    stage.prepend(this.svg);
  }

  /**
   * @param {string} squares
   * @param {Step} [last]
   * @param {Shape[]} shapes
   */
  show(squares, last, shapes = []) {
    Object.assign(this, { squares, last, shapes });
    this.svg.dataset.squares = squares;
    this.svg.setAttribute("aria-label", `${words.board} ${last?.text ?? ""}`.trim());
    this.draw();
  }

  /**
   * Draws the position, with a square that is picked and those to which its piece may go.
   * @param {number[]} targets
   */
  draw(picked = -1, targets = []) {
    const { squares, last } = this;
    this.svg.replaceChildren(
      drawing("rect", { class: "light", width: 8, height: 8 }),
      drawing("path", { class: "dark", d: DARK_SQUARES }),
      ...this.cover(last ? [last.from, last.to] : [], "moved"),
      ...this.cover(last ? [checkedKing(squares, last)] : [], "check"),
      ...this.cover([picked], "picked"),
      ...this.coordinates(),
      ...[...squares].flatMap((letter, square) => (letter === "." ? [] : [this.piece(letter, square)])),
      ...this.shapes.map((shape) => this.shape(shape)),
      ...targets.map((square) => this.circle(square, 0.15, "target")),
    );
  }

  /**
   * The square under a pointer, or -1.
   * @param {MouseEvent} event
   */
  squareAt({ clientX, clientY }) {
    const { left, top, width } = this.svg.getBoundingClientRect();
    const [x, y] = [clientX - left, clientY - top].map((offset) => Math.floor((8 * offset) / width));
    if (!LINES.includes(x) || !LINES.includes(y)) return -1;
    return this.isFlipped ? 7 - x + 8 * y : x + 8 * (7 - y);
  }

  /** @param {number} square */
  corner(square) {
    const seen = this.isFlipped ? 63 - square : square;
    return { x: seen % 8, y: 7 - (seen >> 3) };
  }

  /**
   * @param {number[]} squares
   * @param {string} kind
   */
  cover(squares, kind) {
    return squares
      .filter((square) => square >= 0)
      .map((square) => drawing("rect", { ...this.corner(square), width: 1, height: 1, class: kind }));
  }

  /**
   * @param {number} square
   * @param {number} radius
   * @param {string} kind
   */
  circle(square, radius, kind) {
    const { x, y } = this.corner(square);
    return drawing("circle", { cx: x + 0.5, cy: y + 0.5, r: radius, class: kind });
  }

  /**
   * @param {string} letter
   * @param {number} square
   */
  piece(letter, square) {
    const role = letter.toLowerCase();
    const inset = role === "p" ? 0.09 : 0.01;
    const { x, y } = this.corner(square);
    return drawing("use", {
      href: `#piece-${role}`,
      class: letter === role ? "black" : "white",
      "data-square": square,
      x: x + inset,
      y: y + 1.6 * inset,
      width: 1 - 2 * inset,
      height: 1 - 2 * inset,
    });
  }

  coordinates() {
    return LINES.flatMap((index) => {
      const line = this.isFlipped ? 7 - index : index;
      const onFile = { x: index + 0.05, y: 7.94, class: index % 2 ? "file on-light" : "file on-dark" };
      const onRank = { x: 7.83, y: 7.24 - index, class: index % 2 ? "rank on-dark" : "rank on-light" };
      return [drawing("text", onFile, "abcdefgh"[line]), drawing("text", onRank, String(line + 1))];
    });
  }

  /** @param {Shape} shape */
  shape({ from, to, weight, color = "G" }) {
    if (from === to) return this.circle(from, 0.45, `ring color-${color}`);
    const start = this.corner(from);
    const end = this.corner(to);
    const length = Math.hypot(end.x - start.x, end.y - start.y);
    const angle = (Math.atan2(end.y - start.y, end.x - start.x) * 180) / Math.PI;
    const half = 0.03 + 0.1 * weight;
    const neck = length - 0.18 - 2 * half;
    return drawing("path", {
      class: `arrow color-${color}`,
      d: `M.3 ${half}H${neck}v${half + 0.07}L${length} 0L${neck} ${-2 * half - 0.07}V${-half}H.3z`,
      transform: `translate(${start.x + 0.5} ${start.y + 0.5}) rotate(${angle})`,
    });
  }
}

/**
 * Draws the still board that an element's `data-diagram` describes.
 * @param {HTMLElement} stage
 */
export function drawDiagram(stage) {
  /** @type {{ board: string, isFlipped: boolean, last?: string, arrow?: string }} */
  const { board: squares, isFlipped, last, arrow } = dataOf(stage, "diagram");
  const board = new Board(stage);
  board.isFlipped = isFlipped;
  const shapes = arrow ? [{ ...readStep(arrow), weight: 0.6, color: "R" }] : [];
  board.show(squares, last ? readStep(last) : undefined, shapes);
  return board;
}
