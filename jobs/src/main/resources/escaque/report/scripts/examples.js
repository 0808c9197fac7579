// The cards that list examples beside a board, and the galleries of diagrams.

import { drawDiagram } from "./board.js";
import { dataOf, element, find, findAll } from "./dom.js";
import { ACROSS, DOWNWARDS, fold, shareTabStop } from "./lists.js";
import { Viewer, markCurrent } from "./viewer.js";

/** @import { ScoreSheet } from "./score.js" */

const EXHIBITS_WHEN_FOLDED = 12;
/** @type {ScoreSheet} */
const NO_BOARD = { board: ".".repeat(64), ply: 0, tokens: "" };

/** @param {HTMLElement} root */
export function openExamples(root) {
  const choices = findAll(root, ".choice");
  let chosen = 0;
  const viewer = new Viewer(root, { onUpOrDown: (offset) => choose(chosen + offset) });

  /** @param {number} index */
  function choose(index) {
    if (!choices[index]) return;
    chosen = index;
    /** @type {ScoreSheet} */
    const score = dataOf(choices[index], "score") ?? NO_BOARD;
    const steps = score.tokens.split("\t");
    const blackMates = steps[steps.length - 1].includes("#") && (score.ply + steps.length) % 2 === 0;
    viewer.open(score, -1, blackMates);
    markCurrent(find(root, ".choices"), choices[index]);
  }

  choices.forEach((choice, index) =>
    choice.addEventListener("click", () => index !== chosen && choose(index)),
  );
  choose(0);

  // A problem's message quotes moves in backticks.
  for (const node of findAll(root, ".headline, .facts b")) {
    const parts = (node.textContent ?? "").split("`");
    node.replaceChildren(...parts.map((part, index) => (index % 2 ? element("code", "", part) : part)));
  }
}

/** @param {HTMLElement} gallery */
export function openGallery(gallery) {
  findAll(gallery, "[data-diagram]").forEach(drawDiagram);
  fold(gallery, gallery, EXHIBITS_WHEN_FOLDED);
  shareTabStop(gallery, "a", { ...ACROSS, ...DOWNWARDS });
}
