// Sorting, searching and folding of the tables of figures.

import { find, findAll, targeted } from "./dom.js";
import { ACROSS, DOWNWARDS, SearchBox, fold, searchable, shareTabStop } from "./lists.js";

const ROWS_WHEN_FOLDED = 12;
const MOST_ROWS_UNFOLDED = 20;

export const collator = new Intl.Collator(document.documentElement.lang, { numeric: true });

/**
 * Lets a table's headings sort it: text upwards first, and figures downwards.
 * @param {HTMLElement} head
 * @param {(column: number, direction: number, isText: boolean) => void} sort
 */
export function sortByHeadings(head, sort) {
  const headings = findAll(head, "th");
  shareTabStop(head, "button", ACROSS);
  head.addEventListener("click", (event) => {
    const heading = targeted(event, "th");
    if (!heading) return;
    const isText = heading.classList.contains("text");
    const isAscending = heading.ariaSort ? heading.ariaSort === "descending" : isText;
    for (const other of headings) other.ariaSort = null;
    heading.ariaSort = isAscending ? "ascending" : "descending";
    sort(headings.indexOf(heading), isAscending ? 1 : -1, isText);
  });
}

/**
 * @param {HTMLElement} body
 * @param {number} column
 * @param {number} direction
 * @param {boolean} isText
 */
function sortRows(body, column, direction, isText) {
  const keyed = findAll(body, "tr").map((row) => {
    const cell = findAll(row, "td")[column];
    const { order } = cell.dataset;
    // A few lucky games never lead a ranking, whichever way it runs.
    const sinks = isText ? 0 : order === undefined ? 2 : Number(cell.classList.contains("faint"));
    return { row, sinks, text: cell.textContent ?? "", figure: Number(order ?? 0) };
  });
  keyed.sort(
    (a, b) =>
      a.sinks - b.sinks || direction * (isText ? collator.compare(a.text, b.text) : a.figure - b.figure),
  );
  body.append(...keyed.map(({ row }) => row));
}

/** @param {HTMLElement} row */
function rowText(row) {
  row.dataset.text ??= searchable(
    findAll(row, ".text, .name")
      .map((cell) => cell.textContent)
      .join(" "),
  );
  return row.dataset.text;
}

/**
 * Fades a frame's edge while more columns lie beyond it, since many systems hide their scroll bars.
 * @param {HTMLElement} frame
 */
export function hintAtMoreColumns(frame) {
  const look = () =>
    frame.classList.toggle("has-more", frame.scrollLeft + frame.clientWidth < frame.scrollWidth - 2);
  frame.addEventListener("scroll", look);
  const sizes = new ResizeObserver(look);
  sizes.observe(frame);
  sizes.observe(find(frame, "table"));
}

/** @param {HTMLElement} frame The element in which a table scrolls. */
export function openTable(frame) {
  hintAtMoreColumns(frame);
  const body = find(frame, "tbody");
  const isLong = body.childElementCount > MOST_ROWS_UNFOLDED;
  const box = new SearchBox(() => redraw());
  const redraw = fold(body, frame, isLong ? ROWS_WHEN_FOLDED : MOST_ROWS_UNFOLDED, { box, textOf: rowText });
  if (isLong) frame.before(box.input);
  shareTabStop(body, "a", { ...ACROSS, ...DOWNWARDS });
  sortByHeadings(find(frame, "thead"), (...order) => {
    sortRows(body, ...order);
    redraw();
  });
}
