// A list of games that can be searched and sorted. Only the rows in sight are made.

import { element, words } from "./dom.js";
import { DOWNWARDS, ListCount, SearchBox, searchable, shareTabStop } from "./lists.js";
import { collator, hintAtMoreColumns, sortByHeadings } from "./tables.js";

/**
 * @typedef {object} Game
 * @property {string} id
 * @property {string} white
 * @property {string} black
 * @property {number} whiteElo 0 if it is not known.
 * @property {number} blackElo
 * @property {string} result
 * @property {string} date
 * @property {string} event
 * @property {string} opening
 * @property {number} moves
 * @property {boolean} isFlipped
 * @property {{ players: string, occasion: string, place: string, link?: string }} origin
 * @property {import("./score.js").ScoreSheet} score
 * @property {boolean} lacksNotes
 * @property {string} [text] What a search looks in, once there has been one.
 */

/** @typedef {{ game: Game, ply: number }} Place */

const GAMES_AT_FIRST = 15;
const GAMES_ADDED = 200;

const GAME_COLUMNS = /** @type {const} */ ([
  ["white", "white", "text name"],
  ["whiteElo", "rating", "n quiet"],
  ["black", "black", "text"],
  ["blackElo", "rating", "n quiet"],
  ["result", "result", "text whole"],
  ["moves", "moves", "n quiet"],
  ["date", "date", "text whole"],
  ["opening", "opening", "text long"],
  ["event", "event", "text long"],
]);

/** @param {Game} game */
function gameText(game) {
  const { origin, result, opening, date } = game;
  game.text ??= searchable(
    [origin.players, origin.occasion, result, opening, date.replaceAll("-", ".")].join(" "),
  );
  return game.text;
}

export class GameTable {
  /** @type {Place[]} */
  places = [];
  /** @type {Place | undefined} */
  current;
  limit = GAMES_AT_FIRST;
  body = element("tbody");
  search = new SearchBox(() => this.draw());
  count = new ListCount(() => {
    this.limit += GAMES_ADDED;
    this.draw();
  });

  /**
   * @param {HTMLElement} container
   * @param {Place[]} places
   * @param {(place: Place) => void} open
   */
  constructor(container, places, open) {
    this.places = [...places];
    this.open = open;
    const headings = GAME_COLUMNS.map(([, word, style]) =>
      element("th", style, element("button", "", words[word])),
    );
    const head = element("thead", "", element("tr", "", ...headings));
    const frame = element("div", "scroll", element("table", "", head, this.body));
    container.replaceChildren(this.search.input, frame, this.count.line);
    hintAtMoreColumns(frame);
    this.count.more.textContent = words.showMore;
    sortByHeadings(head, (column, direction) => this.sort(GAME_COLUMNS[column][0], direction));
    shareTabStop(this.body, "button", DOWNWARDS);
    this.draw();
  }

  /** The games that match the search, in the present order. */
  found() {
    return this.places.filter(({ game }) => this.search.matches(() => gameText(game)));
  }

  /**
   * Games that lack the field come last, whichever way it runs.
   * @param {(typeof GAME_COLUMNS)[number][0]} field
   * @param {number} direction
   */
  sort(field, direction) {
    this.places.sort(({ game: { [field]: a } }, { game: { [field]: b } }) => {
      return Number(!a) - Number(!b) || direction * collator.compare(String(a), String(b));
    });
    this.draw();
  }

  draw() {
    const found = this.found();
    const shown = found.slice(0, this.limit);
    this.body.replaceChildren(...shown.map((place) => this.row(place)));
    this.count.say(shown.length, found.length, this.places.length, this.search);
    this.count.more.hidden = shown.length === found.length;
  }

  /** @param {Place} place */
  row(place) {
    const cells = GAME_COLUMNS.map(([field, , style]) =>
      element("td", style, String(place.game[field] || "")),
    );
    cells[0].replaceChildren(element("button", "link", place.game.white));
    const row = element("tr", place === this.current ? "current" : "", ...cells);
    row.addEventListener("click", () => this.open(place));
    return row;
  }
}
