// Brings a report's page to life.

import { openChart } from "./charts.js";
import { find, findAll } from "./dom.js";
import { openExamples, openGallery } from "./examples.js";
import { openExplorer } from "./explorer.js";
import { openGames } from "./games.js";
import { ACROSS, shareTabStop } from "./lists.js";
import { openTable } from "./tables.js";

/**
 * The JSON that an element holds compressed, in Base64.
 * @param {HTMLElement} node
 */
function unpack(node) {
  const text = atob(node.textContent ?? "");
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"))).json();
}

findAll(document, ".grid").forEach(openTable);
findAll(document, ".chart").forEach(openChart);
findAll(document, ".examples").forEach(openExamples);
findAll(document, ".exhibits").forEach(openGallery);
findAll(document, ".spots").forEach((spots) => shareTabStop(spots, "a", ACROSS));

/** @type {import("./games.js").Collection} */
const pageGames = await unpack(find(document, "#packed-games"));
for (const root of findAll(document, ".explorer .beside")) {
  openExplorer(root, await unpack(find(root, "script")), pageGames);
}
openGames(pageGames);
document.body.classList.add("ready");
