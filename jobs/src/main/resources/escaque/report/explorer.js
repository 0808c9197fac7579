// The opening explorer: a graph of positions, so lines that transpose meet again.

function resultsCell([, ...results]) {
  const finished = results[0] + results[1] + results[2];
  const bar = element("div");
  results.forEach((games, index) => {
    if (games === 0) return;
    const percent = Math.round((100 * games) / finished);
    const part = element("i", `r${index}`, percent >= 12 ? `${percent}%` : "");
    part.style.flex = games;
    bar.append(part);
  });
  const cell = element("td", "results");
  cell.title = results.map(numbers.format).join(" / ");
  cell.append(bar);
  return cell;
}

function explorerRow(label, results, total, rating) {
  const percent = Math.round((100 * results[0]) / total);
  const row = element("tr");
  row.append(
    element("td", "text"),
    element("td", "n quiet", percent === 0 ? "<1%" : `${percent}%`),
    element("td", "n", numbers.format(results[0])),
    element("td", "n quiet rating", rating ?? ""),
    resultsCell(results),
  );
  row.firstChild.append(label);
  return row;
}

function openExplorer(root) {
  const [first, rows] = JSON.parse(root.dataset.explorer);
  const nodes = rows.map(([color, eco, name, results, moves, isBlack]) => ({ color, eco, name, results, moves, isBlack }));
  for (const node of nodes) {
    node.moves = node.moves.map(([step, next, results, rating]) => ({
      ...readStep(step),
      next: nodes[next - 1],
      results,
      rating,
    }));
  }
  const find = (selector) => root.querySelector(selector);
  let start;
  let path = [];
  let ply = 0;
  const nodeAt = (index) => (index === 0 ? start : path[index - 1].next);
  const board = new Board(root, (action) => {
    if (action === "next" && ply === path.length) play(nodeAt(ply)?.moves[0]);
    else goTo({ first: 0, previous: Math.max(0, ply - 1), next: ply + 1, last: path.length }[action]);
  });

  function play(move) {
    if (!move) return;
    if (path[ply] !== move) path = [...path.slice(0, ply), move];
    goTo(ply + 1);
  }

  function goTo(wanted) {
    ply = wanted;
    const node = nodeAt(ply);
    const played = path.slice(0, ply);
    const moves = node?.moves ?? [];
    const weigh = (move) => ({ ...move, weight: move.results[0] / node.results[0] });
    board.show(first, played, moves.slice(0, 4).map(weigh).filter(({ weight }) => weight >= 0.05));
    const named = played.findLast((move) => move.next?.name)?.next;
    find(".position-name b").textContent = named?.eco ?? "";
    find(".position-name span").textContent = named?.name ?? (ply ? "" : find(".position-name").dataset.start);
    const labels = path.map((move, index) => (index % 2 ? "" : `${index / 2 + 1}.`) + move.text);
    listMoves(find(".moves"), labels, ply, goTo);
    find("tbody").replaceChildren(
      ...moves.map((move) => {
        const row = explorerRow(element("button", "", move.text), move.results, node.results[0], move.rating);
        row.addEventListener("click", () => {
          root.focus({ preventScroll: true });
          play(move);
        });
        return row;
      }),
    );
    const { results } = node ?? played.at(-1);
    find("tfoot").replaceChildren(explorerRow("Σ", results, results[0]));
    find(".end-of-line").hidden = moves.length > 0;
  }

  // A player's report has a graph for each colour, and the first position of each is its start.
  const starts = nodes.filter((node, index) => node.color !== nodes[index - 1]?.color);
  const tabs = starts.map((node, index) =>
    button(node.color, () => {
      start = node;
      path = [];
      board.isFlipped = node.isBlack;
      tabs.forEach((tab, other) => tab.classList.toggle("current", other === index));
      goTo(0);
    }),
  );
  if (starts[0].color) find(".tabs").append(...tabs);
  tabs[0].click();
}

document.querySelectorAll("[data-explorer]").forEach(openExplorer);
