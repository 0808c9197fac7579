// A board beside a score, which buttons and keys step through.

import { Board } from "./board.js";
import { find, targeted, words } from "./dom.js";
import { writeScore } from "./score.js";

/** @import { ScoreNode, ScoreSheet } from "./score.js" */

/** @type {Record<string, string>} */
const KEY_ACTIONS = {
  Home: "first",
  ArrowLeft: "previous",
  ArrowRight: "next",
  End: "last",
  ArrowUp: "up",
  ArrowDown: "down",
};

/**
 * A board in the root's stage, worked by its buttons and by the keys while the root has the focus.
 * @param {HTMLElement} root
 * @param {(action: string) => void} act Told one of the values of `KEY_ACTIONS`.
 */
export function boardWithControls(root, act) {
  const board = new Board(find(root, ".stage"));
  find(root, ".controls").addEventListener("click", (event) => {
    const action = targeted(event, "button")?.dataset.go;
    if (action === "flip") flip();
    else if (action) act(action);
  });
  root.addEventListener("keydown", (event) => {
    if (event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey || targeted(event, "input"))
      return;
    if (event.key === "f") flip();
    if (!KEY_ACTIONS[event.key]) return;
    event.preventDefault();
    root.focus({ preventScroll: true });
    act(KEY_ACTIONS[event.key]);
  });
  function flip() {
    board.isFlipped = !board.isFlipped;
    board.draw();
  }
  return board;
}

/**
 * Marks an item as the current one, and brings it into view without scrolling the page.
 * @param {HTMLElement} list
 * @param {HTMLElement | undefined} item
 */
export function markCurrent(list, item) {
  list.querySelector(".current")?.classList.remove("current");
  item?.classList.add("current");
  requestAnimationFrame(() =>
    list.scrollTo(0, item ? item.offsetTop + (item.offsetHeight - list.clientHeight) / 2 : 0),
  );
}

/** @param {number} seconds */
function clockText(seconds) {
  const [minutes, rest] = [Math.floor(seconds / 60) % 60, seconds % 60].map((part) =>
    String(part).padStart(2, "0"),
  );
  return `${Math.floor(seconds / 3600)}:${minutes}:${rest}`;
}

export class Viewer {
  /** @type {ScoreNode[]} */
  nodes = [];
  index = 0;

  /**
   * @param {HTMLElement} root
   * @param {object} listeners
   * @param {(index: number) => void} [listeners.onStep] Told the index of each node that is gone to.
   * @param {(offset: number) => void} [listeners.onUpOrDown] By default those keys choose a variation.
   */
  constructor(root, { onStep, onUpOrDown }) {
    this.sheet = find(root, ".moves");
    this.measures = find(root, ".measures");
    /** @param {ScoreNode | undefined} node */
    const goTo = (node) => {
      if (!node) return;
      this.show(this.nodes.indexOf(node));
      onStep?.(this.index);
    };
    this.board = boardWithControls(root, (action) => {
      const offset = { up: -1, down: 1 }[action];
      if (offset && onUpOrDown) onUpOrDown(offset);
      else goTo(offset ? this.alternative(offset) : this.along(action));
    });
    this.sheet.addEventListener("click", (event) =>
      goTo(this.nodes[Number(targeted(event, "button")?.dataset.node)]),
    );
  }

  /**
   * @param {ScoreSheet} score
   * @param {number} index Of the node to show; any other number stands for the main line's end.
   * @param {boolean} isFlipped
   */
  open(score, index, isFlipped) {
    this.nodes = writeScore(score, this.sheet);
    this.board.isFlipped = isFlipped;
    this.index = 0;
    this.show(this.nodes[index] ? index : this.nodes.indexOf(this.lineEnd()));
  }

  /** @param {number} index */
  show(index) {
    this.index = index;
    const { squares, step, shapes, label, evaluation, clock } = this.nodes[index];
    this.board.show(squares, step, shapes);
    markCurrent(this.sheet, label);
    const measures = [
      evaluation && `${words.evaluation} ${evaluation}`,
      clock !== undefined && `${words.clock} ${clockText(clock)}`,
    ];
    this.measures.textContent = measures.filter(Boolean).join(" · ");
  }

  lineEnd() {
    let node = this.nodes[this.index];
    while (node.next) node = node.next;
    return node;
  }

  /** @param {string} action */
  along(action) {
    const { parent, next } = this.nodes[this.index];
    return { first: this.nodes[0], previous: parent, next, last: this.lineEnd() }[action];
  }

  /**
   * Another move in the place of the present one.
   * @param {number} offset
   */
  alternative(offset) {
    const node = this.nodes[this.index];
    const moves = node.parent?.children ?? [];
    return moves[moves.indexOf(node) + offset];
  }
}
