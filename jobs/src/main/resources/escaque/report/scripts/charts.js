// Column and line charts.

import { button, dataOf, element, fill, numbers, words } from "./dom.js";
import { ACROSS, shareTabStop } from "./lists.js";

/** @typedef {{ value: number, text: string, isFaint?: boolean }} Point */
/** @typedef {{ name: string, points: (Point | null)[] }} Series */
/** @typedef {{ labels: string[], series: Series[], unit: string, startsAtZero: boolean, hasKey: boolean }} Plot */

const PALETTE = [
  "#2f6fad",
  "#d9822b",
  "#3f9467",
  "#c2453d",
  "#8462b0",
  "#9a6b4a",
  "#d072a4",
  "#66737d",
  "#18a0ae",
  "#a3a018",
  "#26231f",
];
/** @type {Record<string, string>} */
const MARK_COLORS = {
  "!!": "#14927f",
  "!": "#62a03a",
  "!?": "#b35cc0",
  "?!": "#45a3dc",
  "?": "#e39a12",
  "??": "#d2453c",
};
const SERIES_AT_FIRST = 8;
const LABEL = { color: "#756e66", fontSize: 11 };
const LETTER_WIDTH = 6.4;
const TURNED_LABEL_WIDTH = 10;

/**
 * Every category is named, with its label turned if need be, until even turned labels do not fit.
 * Only a run of years or months is that long, and it can be read from every few labels.
 * @param {string[]} labels
 * @param {number} width
 */
function axisLabels(labels, width) {
  const room = (width - 50) / labels.length;
  const longestWord = Math.max(...labels.flatMap((label) => label.split(" ")).map((word) => word.length));
  if (longestWord * LETTER_WIDTH + 4 <= room)
    return { interval: 0, width: room - 2, overflow: "break", lineHeight: 13 };
  const interval = room >= TURNED_LABEL_WIDTH ? 0 : Math.ceil((2 * TURNED_LABEL_WIDTH) / room) - 1;
  return {
    interval,
    rotate: room < 24 ? 90 : 45,
    fontSize: interval === 0 && room < 14 ? 9 : LABEL.fontSize,
  };
}

/**
 * @param {Plot} plot
 * @param {Series[]} shown
 * @param {(series: Series) => string} colorOf
 * @param {boolean} isLine
 * @param {HTMLElement} node
 */
function chartOptions({ labels, unit, startsAtZero }, shown, colorOf, isLine, node) {
  const values = shown.flatMap(({ points }) => points.map((point) => point?.value ?? 0));
  const longestText = Math.max(
    ...shown.flatMap(({ points }) => points.map((point) => point?.text.length ?? 0)),
  );
  const hasRoomForFigures =
    !isLine && values.length * (longestText * LETTER_WIDTH + 2) < node.clientWidth - 50;
  return {
    animation: false,
    textStyle: { fontFamily: getComputedStyle(node).fontFamily },
    grid: { left: 8, right: 14, top: 18, bottom: 16, containLabel: true },
    tooltip: {
      trigger: "axis",
      confine: true,
      axisPointer: { type: isLine ? "line" : "shadow" },
      /**
       * Nodes, not markup, so that names stay text.
       * @param {{ dataIndex: number }[]} places
       */
      formatter([{ dataIndex }]) {
        const lines = shown.map((series) => {
          const line = element("p", "", `${series.name}: ${series.points[dataIndex]?.text ?? "–"}`);
          line.style.borderColor = colorOf(series);
          return line;
        });
        return element("div", "tip", element("b", "", labels[dataIndex]), ...lines);
      },
    },
    xAxis: {
      type: "category",
      data: labels,
      axisTick: { show: false },
      axisLine: { onZero: false, lineStyle: { color: "#cfc8bf" } },
      axisLabel: { ...LABEL, ...axisLabels(labels, node.clientWidth) },
    },
    yAxis: {
      type: "value",
      scale: isLine && !startsAtZero,
      minInterval: values.every(Number.isInteger) ? 1 : 0,
      splitNumber: 4,
      max: unit && Math.max(...values) > 90 ? 100 : null,
      splitLine: { lineStyle: { color: "#efebe5" } },
      axisLabel: {
        ...LABEL,
        formatter: (/** @type {number} */ value) => (startsAtZero ? numbers.format(value) : value) + unit,
      },
    },
    series: shown.map((series) => ({
      name: series.name,
      data: series.points.map(
        (point) => point && { value: point.value, itemStyle: { opacity: point.isFaint ? 0.35 : 1 } },
      ),
      type: isLine ? "line" : "bar",
      color: colorOf(series),
      label: {
        ...LABEL,
        show: hasRoomForFigures,
        position: "top",
        formatter: (/** @type {{ dataIndex: number }} */ { dataIndex }) =>
          series.points[dataIndex]?.text ?? "",
      },
      barMaxWidth: 56,
      barCategoryGap: "18%",
      itemStyle: { borderRadius: [3, 3, 0, 0] },
      symbol: "circle",
      symbolSize: labels.length > 40 ? 4 : 6,
      showAllSymbol: true,
      // A rating stays while no game is played, but a rate does not exist.
      connectNulls: !startsAtZero,
      lineStyle: { width: 2.2 },
    })),
  };
}

/**
 * The key to a chart, in which lines are taken out and put in.
 * @param {Series[]} all
 * @param {Series[]} shown Changed in place.
 * @param {(series: Series) => string} colorOf
 * @param {() => void} redraw
 */
function legend(all, shown, colorOf, redraw) {
  const names = element("span");
  const count = element("span", "quiet");
  const chooser = Object.assign(element("select"), { ariaLabel: words.addSeries });

  /** @param {Series} series */
  function add(series) {
    const name = button(series.name, () => {
      if (shown.length === 1) return;
      shown.splice(shown.indexOf(series), 1);
      name.remove();
      update();
      chooser.focus();
      redraw();
    });
    name.style.setProperty("--color", colorOf(series));
    names.append(name);
  }
  function update() {
    const rest = all.filter((series) => !shown.includes(series));
    chooser.replaceChildren(
      new Option(words.addSeries),
      ...rest.map((series) => new Option(series.name, String(all.indexOf(series)))),
    );
    chooser.hidden = rest.length === 0;
    count.textContent = rest.length ? fill(words.partOf, shown.length, all.length) : "";
  }
  chooser.addEventListener("change", () => {
    const series = all[Number(chooser.value)];
    shown.push(series);
    add(series);
    update();
    redraw();
  });
  shown.forEach(add);
  update();
  shareTabStop(names, "button", ACROSS);
  return element("p", "legend", names, count, chooser);
}

/** @param {HTMLElement} node */
export function openChart(node) {
  /** @type {Plot} */
  const plot = dataOf(node, "chart");
  const isLine = node.closest(".lines") !== null && plot.labels.length > 1;
  const shown = plot.series.slice(0, SERIES_AT_FIRST);
  /** @param {Series} series */
  const colorOf = (series) =>
    MARK_COLORS[series.name.match(/[!?]+$/)?.[0] ?? ""] ??
    (plot.series.length > 1 || isLine ? PALETTE[plot.series.indexOf(series) % PALETTE.length] : "#b58863");
  /** @type {ReturnType<typeof echarts.init> | undefined} */
  let chart;
  let drawnWidth = 0;
  function draw() {
    if (!chart) {
      chart = echarts.init(node, null, { renderer: "svg" });
      new ResizeObserver(() => node.clientWidth !== drawnWidth && draw()).observe(node);
    }
    drawnWidth = node.clientWidth;
    chart.resize();
    chart.setOption(chartOptions(plot, shown, colorOf, isLine, node), true);
  }
  if (plot.hasKey) node.after(legend(plot.series, shown, colorOf, draw));

  // Drawing every chart at once would be most of the time that the page takes to open.
  const nearness = new IntersectionObserver(
    (entries) => {
      if (!entries.some((entry) => entry.isIntersecting)) return;
      nearness.disconnect();
      draw();
    },
    { rootMargin: "600px" },
  );
  nearness.observe(node);
  addEventListener("beforeprint", draw);
  matchMedia("print").addEventListener("change", draw);
}
