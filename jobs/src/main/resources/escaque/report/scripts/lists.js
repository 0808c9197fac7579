// What long lists share: searching, folding and moving through them by keyboard.

import { button, element, fill, findAll, targeted, words } from "./dom.js";

/**
 * Text without what people type in different ways: case, accents, apostrophes and dashes.
 * @param {string} text
 */
export function searchable(text) {
  return text
    .replace(/['’‘ʼ´`]/g, "")
    .normalize("NFKD")
    .replace(/\p{M}/gu, "")
    .toLowerCase()
    .replace(/[‐-―−]/g, "-")
    .replaceAll("⁄", "/")
    .replaceAll("defence", "defense");
}

/** A box whose words must all be found, in any order. */
export class SearchBox {
  input = Object.assign(element("input"), {
    type: "search",
    placeholder: words.search,
    ariaLabel: words.search,
  });
  /** @type {string[]} */
  terms = [];

  /** @param {() => void} redraw */
  constructor(redraw) {
    this.input.addEventListener("input", () => {
      this.terms = searchable(this.input.value)
        .split(/[\s,:;]+/)
        .filter((term) => term && term !== "-");
      redraw();
    });
  }

  /** @param {() => string} text Gives searchable text, and is called only if there is a search. */
  matches(text) {
    return this.terms.every((term) => text().includes(term));
  }
}

/** The line under a list that says how much of it is shown, with the button for more. */
export class ListCount {
  status = element("span");

  /** @param {() => void} showMore */
  constructor(showMore) {
    this.status.role = "status";
    this.more = button("", showMore, "more");
    this.line = element("p", "count", this.status, this.more);
  }

  /**
   * @param {number} shown
   * @param {number} found
   * @param {number} total
   * @param {SearchBox} [search]
   */
  say(shown, found, total, search) {
    const parts = shown < found ? [fill(words.partOf, shown, found)] : [];
    if (search?.terms.length) {
      parts.push(
        found ? fill(words.found, found, total) : fill(words.nothingFound, search.input.value.trim()),
      );
    }
    this.status.textContent = parts.join(" · ");
  }
}

/**
 * Shows the first few of a container's items that match, with a button for the rest.
 * @param {HTMLElement} container
 * @param {HTMLElement} anchor The count goes after it.
 * @param {number} limit
 * @param {{ box: SearchBox, textOf: (item: HTMLElement) => string }} [search]
 * @returns {() => void} A redraw.
 */
export function fold(container, anchor, limit, search) {
  let isOpen = false;
  const count = new ListCount(() => {
    isOpen = !isOpen;
    redraw();
    if (!isOpen) count.line.scrollIntoView({ block: "nearest" });
  });
  function redraw() {
    const items = findAll(container, ":scope > *");
    let found = 0;
    for (const item of items) {
      const isMatch = search?.box.matches(() => search.textOf(item)) ?? true;
      item.hidden = !isMatch || (++found > limit && !isOpen);
    }
    count.say(isOpen ? found : Math.min(found, limit), found, items.length, search?.box);
    count.more.hidden = found <= limit;
    count.more.textContent = isOpen ? words.showFewer : words.showAll;
    container.classList.add("folded");
  }
  anchor.after(count.line);
  redraw();
  return redraw;
}

export const ACROSS = { ArrowLeft: -1, ArrowRight: 1 };
export const DOWNWARDS = { ArrowUp: -1, ArrowDown: 1 };

/**
 * Makes a container's items one tab stop, within which the arrow keys move.
 * @param {HTMLElement} container
 * @param {string} selector
 * @param {Record<string, number>} keys How far each key moves.
 */
export function shareTabStop(container, selector, keys) {
  const shown = () => findAll(container, selector).filter((item) => !item.closest("[hidden]"));
  /** @param {HTMLElement | undefined} stop */
  function moveStop(stop) {
    for (const item of shown()) item.tabIndex = item === stop ? 0 : -1;
  }
  container.addEventListener("focusin", (event) => {
    const item = targeted(event, selector);
    if (item) moveStop(item);
  });
  container.addEventListener("keydown", (event) => {
    const item = targeted(event, selector);
    if (!item || !keys[event.key] || event.altKey) return;
    event.preventDefault();
    const items = shown();
    items[items.indexOf(item) + keys[event.key]]?.focus();
  });
  const reset = () => moveStop(shown()[0]);
  new MutationObserver(reset).observe(container, {
    subtree: true,
    childList: true,
    attributeFilter: ["hidden"],
  });
  reset();
}
