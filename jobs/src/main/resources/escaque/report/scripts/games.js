// The window in which games are replayed. The address says which list, game and move it shows.

import { addressPart, followAddress, recordInAddress } from "./address.js";
import { element, fill, find, words } from "./dom.js";
import { GameTable } from "./game-table.js";
import { Viewer } from "./viewer.js";

/** @import { Game, Place } from "./game-table.js" */

/** @typedef {{ title: string, total: number, places: number[] }} GameList Its places are pairs: a game's index and a ply. */
/** @typedef {{ games: Game[], lists: GameList[] }} Collection */

/**
 * @param {Collection} collection
 * @param {GameList} list
 * @returns {Place[]}
 */
export function placesOf({ games }, { places }) {
  return Array.from({ length: places.length / 2 }, (_, at) => ({
    game: games[places[2 * at]],
    ply: places[2 * at + 1],
  }));
}

/**
 * As in "6 games", or "3 of 6 games" if the page has only some.
 * @param {GameList} list
 */
export function listSize({ places, total }) {
  const held = places.length / 2;
  if (held < total) return fill(words.someGames, fill(words.partOf, held, total));
  return held === 1 ? words.oneGame : fill(words.someGames, held);
}

/**
 * @param {HTMLElement} root
 * @param {Game} game
 */
function describeGame(root, { origin, event, result, opening, lacksNotes }) {
  const place = element("span", "", origin.place);
  if (origin.link)
    place.append(
      " · ",
      Object.assign(element("a", "", origin.link), { href: origin.link, rel: "noreferrer" }),
    );
  find(root, "h3").textContent = `${origin.players || event || "? – ?"} ${result}`;
  find(root, ".origin").replaceChildren(
    element("span", "", origin.occasion),
    element("span", "", opening),
    place,
  );
  find(root, ".lacks-notes").hidden = !lacksNotes;
}

/** @param {Collection} collection */
export function openGames(collection) {
  const dialog = document.getElementsByTagName("dialog")[0];
  const root = find(dialog, ".replay");
  const listing = find(dialog, ".game-table");
  const viewer = new Viewer(root, { onStep: (move) => recordInAddress({ move }) });
  const everyGame = collection.games.map((game) => ({ game, ply: 0 }));
  const allGames = new GameTable(
    document.getElementById("all-games") ?? element("div"),
    everyGame,
    ({ game }) => {
      recordInAddress({ list: null, game: game.id, move: null }, { isNewEntry: true });
      follow();
    },
  );
  let table = allGames;

  /**
   * @param {Place} place
   * @param {number} move
   */
  function show(place, move) {
    describeGame(root, place.game);
    viewer.open(place.game.score, move, place.game.isFlipped);
    table.current = place;
    if (table !== allGames) table.draw();
    const found = table.found();
    find(dialog, ".game-number").textContent = fill(words.partOf, found.indexOf(place) + 1, found.length);
    find(dialog, ".paging").hidden = found.length < 2;
    dialog.scrollTo(0, 0);
    root.focus({ preventScroll: true });
  }

  /** @param {Place | undefined} place */
  function choose(place) {
    if (!place) return;
    recordInAddress({ game: place.game.id, move: null });
    show(place, place.ply);
  }

  /** @param {number} offset */
  function chooseNeighbour(offset) {
    const found = table.found();
    choose(found[found.findIndex((place) => place === table.current) + offset]);
  }

  function follow() {
    const list = collection.lists[Number(addressPart("list") ?? NaN)];
    const id = addressPart("game");
    table = list ? new GameTable(listing, placesOf(collection, list), choose) : allGames;
    const place = table.places.find(({ game }) => game.id === id) ?? (list && table.places[0]);
    if (!place) return dialog.close();
    listing.hidden = table === allGames || table.places.length === 1;
    find(dialog, "h2").replaceChildren(
      list?.title ?? words.games,
      element("small", "", list ? listSize(list) : ""),
    );
    if (!dialog.open) dialog.showModal();
    show(place, Number(addressPart("move") ?? place.ply));
  }

  find(dialog, ".previous-game").addEventListener("click", () => chooseNeighbour(-1));
  find(dialog, ".next-game").addEventListener("click", () => chooseNeighbour(1));
  find(dialog, ".close").addEventListener("click", () => dialog.close());
  dialog.addEventListener("keydown", (event) => {
    const offset = { PageUp: -1, PageDown: 1 }[event.key];
    if (!offset) return;
    event.preventDefault();
    chooseNeighbour(offset);
  });
  dialog.addEventListener("close", () => {
    const isStillAddressed = !dialog.open && (addressPart("list") ?? addressPart("game"));
    if (isStillAddressed) recordInAddress({ list: null, game: null, move: null }, { isNewEntry: true });
  });
  followAddress(follow);
}
