// Sorting, searching and folding of long tables.

const plain = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

/** Shows the first few of the items that match, with a button for the rest. Returns a redraw. */
function fold(container, anchor, limit, matches = () => true) {
  let isOpen = false;
  const toggle = button("", () => {
    isOpen = !isOpen;
    redraw();
    for (const item of container.children) item.dispatchEvent(new Event("reveal"));
    if (!isOpen) toggle.scrollIntoView({ block: "nearest" });
  }, "more");
  function redraw() {
    let count = 0;
    for (const item of container.children) item.hidden = !matches(item) || (++count > limit && !isOpen);
    toggle.hidden = count <= limit;
    toggle.textContent = isOpen ? words.showFewer : `${words.showAll} (${numbers.format(count)})`;
  }
  anchor.after(toggle);
  redraw();
  return redraw;
}

function sortRows(table, heading) {
  const isText = heading.classList.contains("text");
  const before = heading.getAttribute("aria-sort");
  const isAscending = before ? before === "descending" : isText;
  table.querySelectorAll("th").forEach((other) => other.removeAttribute("aria-sort"));
  heading.setAttribute("aria-sort", isAscending ? "ascending" : "descending");
  const cell = (row) => row.cells[heading.cellIndex];
  // A few lucky games never lead a ranking by results, whichever way it runs.
  const isRanking = heading.matches(".score, .results, .difference");
  const sinks = (row) => (isRanking && row.matches(".faint")) + 2 * (!isText && !cell(row).dataset.order);
  const collator = new Intl.Collator(document.documentElement.lang, { numeric: true });
  const compare = isText
    ? (a, b) => collator.compare(cell(a).textContent, cell(b).textContent)
    : (a, b) => cell(a).dataset.order - cell(b).dataset.order || 0;
  const body = table.tBodies[0];
  body.append(...[...body.rows].sort((a, b) => sinks(a) - sinks(b) || (isAscending ? 1 : -1) * compare(a, b)));
}

for (const table of document.querySelectorAll("table.sortable")) {
  const body = table.tBodies[0];
  const search = Object.assign(element("input"), { type: "search", placeholder: words.search, ariaLabel: words.search });
  const matches = (row) => plain(row.textContent).includes(plain(search.value));
  const redraw = fold(body, table.parentElement, body.rows.length > 20 ? 12 : 20, matches);
  if (body.rows.length > 30 && !table.closest("details")) {
    table.closest(".card").prepend(search);
    search.addEventListener("input", redraw);
  }
  table.tHead.addEventListener("click", (event) => {
    sortRows(table, event.target.closest("th"));
    redraw();
  });
}

document.querySelectorAll(".exhibits").forEach((gallery) => fold(gallery, gallery, 8));
