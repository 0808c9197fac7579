// The opening explorer: a graph of positions, so lines that transpose meet again.

import { addressPart, addressWith, followAddress, recordInAddress } from "./address.js";
import { button, element, fill, find, findAll, numbers, words } from "./dom.js";
import { listSize, placesOf } from "./games.js";
import { allowMoves } from "./mover.js";
import { moveNumber } from "./score.js";
import { readStep, squaresAfter } from "./steps.js";
import { hintAtMoreColumns } from "./tables.js";
import { boardWithControls, markCurrent } from "./viewer.js";

/** @import { Collection } from "./games.js" */
/** @import { Step } from "./steps.js" */

/** @typedef {number[]} Results The games, wins, draws and losses. */
/** @typedef {{ step: string, next?: number, results: Results, rating?: number, lastPlayed?: string }} Edge */

/**
 * @typedef {object} ExplorerNode
 * @property {string} color
 * @property {boolean} isFlipped
 * @property {string} eco
 * @property {string} name
 * @property {Results} results
 * @property {number} [list]
 * @property {Edge[]} moves
 * @property {string} others The steps of the other legal moves; `>` adds where one transposes to.
 */

/** @typedef {Step & { next?: ExplorerNode }} ExplorerMove */

const MOST_ARROWS = 4;
const LEAST_ARROW_SHARE = 0.05;
const GAMES_NAMED = 3;

/** @param {Results} results */
function resultsCell([, ...results]) {
  const finished = results[0] + results[1] + results[2];
  const bar = element("div");
  results.forEach((games, index) => {
    if (games === 0) return;
    const percent = Math.round((100 * games) / finished);
    const part = element("i", `r${index}`, percent >= 12 ? `${percent}%` : "");
    part.style.flex = String(games);
    bar.append(part);
  });
  const counts = element("small", "", results.map(numbers.format).join(" / "));
  return element(
    "td",
    finished < Number(document.body.dataset.enoughCases) ? "results faint" : "results",
    bar,
    counts,
  );
}

/**
 * @param {string | Node} label
 * @param {{ results: Results, rating?: number, lastPlayed?: string }} figures
 * @param {number} total
 */
function explorerRow(label, { results, rating, lastPlayed = "" }, total) {
  const percent = Math.round((100 * results[0]) / total);
  return element(
    "tr",
    "",
    element("td", "text name", label),
    element("td", "n quiet", percent === 0 ? "<1%" : `${percent}%`),
    element("td", "n", numbers.format(results[0])),
    resultsCell(results),
    element("td", "n quiet", String(rating ?? "")),
    element("td", "n quiet", lastPlayed),
  );
}

/**
 * The row for the games whose next move is not listed, and the total.
 * @param {ExplorerNode} node
 */
function summingRows({ results, moves }) {
  const rest = results.map((count, at) => moves.reduce((left, move) => left - move.results[at], count));
  const rows =
    moves.length > 0 && rest[0] > 0 ? [explorerRow(words.otherMoves, { results: rest }, results[0])] : [];
  return [...rows, explorerRow(words.total, { results }, results[0])];
}

/**
 * Links to a position's games: to all of them, and to the first few by name.
 * @param {Collection} collection
 * @param {number} number Of their list.
 */
function gameLinks(collection, number) {
  const list = collection.lists[number];
  /** @type {(text: string, game: string | null) => HTMLElement} */
  const link = (text, game) =>
    Object.assign(element("a", "", text), { href: addressWith({ list: number, game, move: null }) });
  const named = placesOf(collection, list)
    .slice(0, GAMES_NAMED)
    .map(({ game }) => {
      const item = link(`${game.origin.players} ${game.result} ${game.date}`, game.id);
      item.tabIndex = -1;
      return item;
    });
  return [link(fill(words.openGames, listSize(list)), null), ...named];
}

/**
 * A move as the address has it, which is the same in every language.
 * @param {Step} step
 */
function moveId({ from, to, changes }) {
  const name = (/** @type {number} */ square) => "abcdefgh"[square % 8] + ((square >> 3) + 1);
  return name(from) + name(to) + (changes.length === 6 ? changes[5].toLowerCase() : "");
}

/**
 * @param {HTMLElement} root
 * @param {{ board: string, nodes: ExplorerNode[] }} graph
 * @param {Collection} collection
 */
export function openExplorer(root, { board: firstSquares, nodes }, collection) {
  // A player's report has a graph for each colour, and the first position of each is its start.
  const starts = nodes.filter((node, index) => node.color !== nodes[index - 1]?.color);
  const tabs = starts.map((node) => button(node.color, () => goTo(0, [], node)));
  let start = starts[0];
  /** @type {ExplorerMove[]} */
  let path = [];
  let ply = 0;
  let chosenRow = 0;

  const board = boardWithControls(root, (action) => {
    const offset = { up: -1, down: 1 }[action];
    const listed = present()?.moves.length ?? 0;
    if (offset) chooseRow((chosenRow + offset + listed) % listed);
    else if (action === "next")
      play(chosenRow < 0 ? path[ply] : listed ? legalMoves(present())[chosenRow] : undefined);
    else goTo({ first: 0, previous: Math.max(0, ply - 1) }[action] ?? path.length);
  });
  allowMoves(board, () => legalMoves(present()), play);

  function present() {
    return ply === 0 ? start : path[ply - 1].next;
  }

  /**
   * The listed moves come first.
   * @param {ExplorerNode | undefined} node
   * @returns {ExplorerMove[]}
   */
  function legalMoves(node) {
    const listed = (node?.moves ?? []).map(({ step, next }) => ({
      ...readStep(step),
      next: nodes[next ?? NaN],
    }));
    const others = (node?.others.match(/\S+/g) ?? []).map((token) => {
      const [step, next] = token.split(">");
      return { ...readStep(step), next: nodes[Number(next)] };
    });
    return [...listed, ...others];
  }

  /** @param {ExplorerMove | undefined} move */
  function play(move) {
    if (move) goTo(ply + 1, path[ply]?.text === move.text ? path : [...path.slice(0, ply), move]);
  }

  /** @param {number} index The row that the Right key will play; -1 for an unlisted move of the line. */
  function chooseRow(index) {
    if (Number.isNaN(index)) return;
    chosenRow = index;
    markCurrent(find(root, ".scroll"), findAll(root, "tbody tr")[index]);
  }

  /** @param {number} wanted */
  function goTo(wanted, line = path, side = start) {
    if (side !== start) board.isFlipped = side.isFlipped;
    [ply, path, start] = [wanted, line, side];
    const played = path.slice(0, ply).map(moveId).join("-");
    recordInAddress({ line: played, side: start.isFlipped ? "black" : null });
    // The element that has the focus may be about to be replaced.
    if (root.contains(document.activeElement)) root.focus({ preventScroll: true });
    draw();
  }

  function draw() {
    const node = present();
    const { moves = [], results: [total] = [0] } = node ?? {};
    const steps = legalMoves(node);
    const arrows = moves
      .slice(0, MOST_ARROWS)
      .map(({ results }, at) => ({ ...steps[at], weight: results[0] / total }));
    const squares = path.slice(0, ply).reduce(squaresAfter, firstSquares);
    board.show(
      squares,
      path[ply - 1],
      arrows.filter(({ weight }) => weight >= LEAST_ARROW_SHARE),
    );
    tabs.forEach((tab, index) => (tab.ariaPressed = String(starts[index] === start)));
    find(root, ".position-name b").textContent = node?.eco ?? "";
    find(root, ".position-name span").textContent =
      node?.name || (node === start ? words.startPosition : words.unnamed);

    const labels = path.map(({ text }, at) => button(moveNumber(at, false) + text, () => goTo(at + 1)));
    find(root, ".moves").replaceChildren(...labels);
    markCurrent(find(root, ".moves"), labels[ply - 1]);
    const rows = moves.map((move, at) => {
      const row = explorerRow(element("button", "", steps[at].text), move, total);
      row.addEventListener("click", () => play(steps[at]));
      return row;
    });
    find(root, "tbody").replaceChildren(...rows);
    find(root, "tfoot").replaceChildren(...(node ? summingRows(node) : []));
    for (const item of findAll(root, ".moves button, tbody button")) item.tabIndex = -1;
    chooseRow(path[ply] ? steps.slice(0, moves.length).findIndex(({ text }) => text === path[ply].text) : 0);
    find(root, ".end-of-line").textContent = moves.length > 0 ? "" : node ? words.endOfLine : words.notHeld;
    find(root, ".position-games").replaceChildren(
      ...(node?.list === undefined ? [] : gameLinks(collection, node.list)),
    );
  }

  /** Plays the address's line as far as it can be played. */
  function follow() {
    const [line, side] = [addressPart("line"), addressPart("side")];
    if (board.squares && line === null && side === null) return;
    start = starts.find((node) => node.isFlipped === (side === "black")) ?? starts[0];
    board.isFlipped = start.isFlipped;
    [path, ply] = [[], 0];
    for (const id of line?.split("-") ?? []) {
      const move = legalMoves(present()).find((step) => moveId(step) === id);
      if (!move) break;
      ply = path.push(move);
    }
    draw();
    if (line ?? side) root.scrollIntoView({ block: "nearest" });
  }

  if (starts[0].color) find(root, ".tabs").append(...tabs);
  hintAtMoreColumns(find(root, ".scroll"));
  followAddress(follow);
}
