// A game's moves and notes, as a tree of positions and as text.

import { element } from "./dom.js";
import { readStep, squareOf, squaresAfter } from "./steps.js";

/** @import { Shape } from "./board.js" */
/** @import { Step } from "./steps.js" */
/** @typedef {{ board: string, ply: number, tokens: string }} ScoreSheet */

/**
 * A position of a game, with the move that led to it.
 * @typedef {object} ScoreNode
 * @property {string} squares
 * @property {number} ply
 * @property {Shape[]} shapes
 * @property {ScoreNode[]} children The moves from here: the line's own, then its variations.
 * @property {ScoreNode} [parent]
 * @property {ScoreNode} [next] The next move of the same line.
 * @property {Step} [step]
 * @property {HTMLElement} [label]
 * @property {string} [evaluation]
 * @property {number} [clock] In seconds.
 */

/** @type {Record<string, string>} */
const GLYPH_SIGNS = {
  1: "!",
  2: "?",
  3: "!!",
  4: "??",
  5: "!?",
  6: "?!",
  7: " □",
  8: " □",
  10: " =",
  11: " =",
  12: " =",
  13: " ∞",
  14: " +=",
  15: " =+",
  16: " ±",
  17: " ∓",
  18: " +−",
  19: " −+",
  20: " +−",
  21: " −+",
  22: " ⊙",
  23: " ⊙",
  32: " ⟳",
  33: " ⟳",
  36: " ↑",
  37: " ↑",
  40: " →",
  41: " →",
  44: " =∞",
  45: " =∞",
  132: " ⇆",
  133: " ⇆",
  138: " ⊕",
  139: " ⊕",
  140: " ∆",
  142: " ⌓",
  146: " N",
};

/**
 * What is written before a move: `12.`, `12...` or nothing.
 * @param {number} ply The half-moves before it.
 * @param {boolean} isNeeded Whether Black's move needs it too.
 */
export function moveNumber(ply, isNeeded) {
  const number = (ply >> 1) + 1;
  return ply % 2 === 0 ? `${number}.` : isNeeded ? `${number}...` : "";
}

/**
 * Moves a comment's arrows and rings to its position, and returns its words.
 * @param {string} comment
 * @param {ScoreNode} node
 */
function takeShapes(comment, node) {
  const words = comment.replace(/\[%(?:cal|csl) ([^[\]]*)\]/g, (_, /** @type {string} */ list) => {
    for (const [, color, from, to = from] of list.matchAll(/([A-Z])([a-h][1-8])([a-h][1-8])?/g)) {
      node.shapes.push({ from: squareOf(from), to: squareOf(to), weight: 0.5, color });
    }
    return "";
  });
  return words.trim();
}

/**
 * Writes a score into an element. Each move's label has its node's index in `data-node`.
 * @param {ScoreSheet} score
 * @param {HTMLElement} sheet
 * @returns {ScoreNode[]} The start, then the main line by its plies, then the variations.
 */
export function writeScore({ board, ply, tokens }, sheet) {
  /** @type {ScoreNode} */
  const start = { squares: board, ply, shapes: [], children: [] };
  const mainLine = [start];
  /** @type {ScoreNode[]} */
  const variations = [];
  let line = { node: start, hasMove: false, needsNumber: true, text: sheet };
  /** @type {(typeof line)[]} */
  const outerLines = [];

  /** @param {Step} step */
  function addMove(step) {
    const parent = line.node;
    const label = element("button", "", moveNumber(parent.ply, line.needsNumber) + step.text);
    const node = {
      squares: squaresAfter(parent.squares, step),
      ply: parent.ply + 1,
      shapes: [],
      children: [],
      parent,
      step,
      label,
    };
    const isMain = outerLines.length === 0;
    if (isMain || line.hasMove) parent.next = node;
    parent.children.push(node);
    (isMain ? mainLine : variations).push(node);
    label.tabIndex = -1;
    line.text.append(label);
    line = { ...line, node, hasMove: true, needsNumber: false };
  }

  function openVariation() {
    const text = element("span", "variation");
    line.text.append(text);
    outerLines.push({ ...line, needsNumber: true });
    line = { node: (line.hasMove && line.node.parent) || line.node, hasMove: false, needsNumber: true, text };
  }

  /** @param {string} comment */
  function addComment(comment) {
    if (!comment) return;
    line.text.append(element("span", "comment", comment));
    line.needsNumber = true;
  }

  sheet.replaceChildren();
  for (const token of tokens ? tokens.split("\t") : []) {
    const [sign, rest] = [token[0], token.slice(1)];
    if (sign === "(") openVariation();
    else if (sign === ")") line = outerLines.pop() ?? line;
    else if (sign === "{") addComment(takeShapes(rest, line.node));
    else if (sign === "$")
      ((line.hasMove && line.node.label) || line.text).append(GLYPH_SIGNS[rest] ?? ` ${token}`);
    else if (sign === "=") line.node.evaluation = rest;
    else if (sign === "@") line.node.clock = Number(rest);
    else addMove(readStep(token));
  }
  const nodes = [...mainLine, ...variations];
  nodes.forEach(({ label }, index) => label?.setAttribute("data-node", String(index)));
  return nodes;
}
