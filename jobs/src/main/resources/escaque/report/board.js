// Draws positions. It knows no rules: each step lists the squares that change.

const words = document.body.dataset;
const numbers = new Intl.NumberFormat(document.documentElement.lang, { useGrouping: "always" });

function element(tag, className = "", text = "") {
  return Object.assign(document.createElement(tag), { className, textContent: text });
}

function button(text, action, className = "") {
  const node = element("button", className, text);
  node.addEventListener("click", action);
  return node;
}

function drawing(tag, attributes, text = "") {
  const node = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  node.textContent = text;
  return node;
}

function readStep([text, changes, from, to, check]) {
  return { text, changes, from, to, check };
}

function boardAfter(first, steps) {
  const letters = [...first];
  for (const { changes } of steps) {
    for (const [file, rank, letter] of changes.match(/.../g) ?? []) {
      letters["abcdefgh".indexOf(file) + 8 * (rank - 1)] = letter;
    }
  }
  return letters;
}

/** A board with its buttons. `go` is told "first", "previous", "next" or "last". */
class Board {
  constructor(root, go) {
    this.isFlipped = false;
    this.svg = drawing("svg", { class: "board", viewBox: "0 0 8 8", role: "img" });
    const controls = document.getElementById("controls").content.firstElementChild.cloneNode(true);
    root.querySelector(".stage").append(this.svg, controls);
    controls.addEventListener("click", (event) => {
      const action = event.target.closest("button")?.dataset.go;
      if (action === "flip") {
        this.isFlipped = !this.isFlipped;
        this.show(...this.shown);
      } else if (action) {
        go(action);
      }
    });
    root.addEventListener("keydown", (event) => {
      const keys = { Home: "first", ArrowLeft: "previous", ArrowRight: "next", End: "last" };
      if (keys[event.key]) {
        event.preventDefault();
        root.focus({ preventScroll: true });
        go(keys[event.key]);
      }
    });
  }

  corner(square) {
    const seen = this.isFlipped ? 63 - square : square;
    return { x: seen % 8, y: 7 - (seen >> 3) };
  }

  show(first, steps, arrows = []) {
    this.shown = [first, steps, arrows];
    const letters = boardAfter(first, steps);
    const last = steps.at(-1);
    const cover = (square, kind) =>
      drawing("rect", { ...this.corner(square), width: 1, height: 1, class: kind });
    const parts = last ? [cover(last.from, "moved"), cover(last.to, "moved")] : [];
    if (last && last.check >= 0) parts.push(cover(last.check, "check"));
    parts.push(...this.coordinates());
    letters.forEach((letter, square) => {
      if (letter === ".") return;
      const role = letter.toLowerCase();
      const side = letter === role ? "black" : "white";
      const inset = role === "p" ? 0.09 : 0.01;
      const { x, y } = this.corner(square);
      const size = 1 - 2 * inset;
      const place = { x: x + inset, y: y + 1.6 * inset, width: size, height: size };
      parts.push(drawing("use", { href: `#piece-${role}`, class: side, ...place }));
    });
    this.svg.replaceChildren(...parts, ...arrows.map((arrow) => this.arrow(arrow)));
    this.svg.dataset.squares = letters.join("");
    this.svg.setAttribute("aria-label", last?.text ?? "");
  }

  coordinates() {
    return [0, 1, 2, 3, 4, 5, 6, 7].flatMap((index) => {
      const line = this.isFlipped ? 7 - index : index;
      const onFile = { x: index + 0.05, y: 7.94, class: index % 2 ? "on-light" : "on-dark" };
      const onRank = { x: 7.83, y: 7.24 - index, class: index % 2 ? "on-dark" : "on-light" };
      return [drawing("text", onFile, "abcdefgh"[line]), drawing("text", onRank, line + 1)];
    });
  }

  /** An arrow whose width shows a weight from 0 to 1. */
  arrow({ from, to, weight }) {
    const start = this.corner(from);
    const end = this.corner(to);
    const length = Math.hypot(end.x - start.x, end.y - start.y);
    const angle = (Math.atan2(end.y - start.y, end.x - start.x) * 180) / Math.PI;
    const half = 0.03 + 0.1 * weight;
    const neck = length - 0.18 - 2 * half;
    return drawing("path", {
      class: "arrow",
      d: `M.3 ${half}H${neck}v${half + 0.07}L${length} 0L${neck} ${-2 * half - 0.07}V${-half}H.3z`,
      transform: `translate(${start.x + 0.5} ${start.y + 0.5}) rotate(${angle})`,
    });
  }
}

/** Lists moves as buttons, and keeps the current one in view without scrolling the page. */
function listMoves(list, labels, current, goTo) {
  const buttons = labels.map((label, index) =>
    button(label, () => goTo(index + 1), index + 1 === current ? "current" : ""),
  );
  list.replaceChildren(...buttons);
  const shown = buttons[current - 1];
  requestAnimationFrame(() =>
    list.scrollTo(
      shown ? shown.offsetLeft - list.clientWidth / 2 : 0,
      shown ? shown.offsetTop - list.clientHeight / 2 : 0,
    ),
  );
}
