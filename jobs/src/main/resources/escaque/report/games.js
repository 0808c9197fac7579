// Example games that step through to their last move.

function openViewer(root) {
  const choices = [...root.querySelectorAll(".choice")];
  let first, steps, labels, ply;
  const board = new Board(root, (action) =>
    goTo({ first: 0, previous: ply - 1, next: ply + 1, last: steps.length }[action]),
  );

  function goTo(wanted) {
    ply = Math.max(0, Math.min(steps.length, wanted));
    board.show(first, steps.slice(0, ply));
    listMoves(root.querySelector(".moves"), labels, ply, goTo);
  }

  function choose(choice) {
    const [start, lastMover, moves] = JSON.parse(choice.dataset.game || "0") || [".".repeat(64), 0, []];
    first = start;
    steps = moves.map(([, step]) => readStep(step));
    labels = moves.map(([number], index) => number + steps[index].text);
    board.isFlipped = lastMover === 1 && labels.at(-1)?.endsWith("#");
    choices.forEach((other) => other.classList.toggle("current", other === choice));
    goTo(steps.length);
  }

  choices.forEach((choice) => choice.addEventListener("click", () => choose(choice)));
  choose(choices[0]);
  root.addEventListener("reveal", () => goTo(ply));
}

document.querySelectorAll(".viewer").forEach(openViewer);

// A problem's message quotes moves in backticks.
for (const node of document.querySelectorAll("#table-problem_examples :is(.choice > button, .facts b)")) {
  const parts = node.textContent.split("`");
  node.replaceChildren(...parts.map((part, index) => (index % 2 ? element("code", "", part) : part)));
}
