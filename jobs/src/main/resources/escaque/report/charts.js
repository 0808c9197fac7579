// Column and line charts.

const PALETTE = ["#2f6fad", "#d9822b", "#3f9467", "#c2453d", "#8462b0", "#9a6b4a", "#d072a4", "#66737d"];
const MARK_COLORS = { "!!": "#14927f", "!": "#62a03a", "!?": "#b35cc0", "?!": "#45a3dc", "?": "#e39a12", "??": "#d2453c" };

function drawChart(node) {
  const [categories, series, unit] = JSON.parse(node.dataset.chart);
  const isLine = node.closest(".card").classList.contains("lines") && categories.length > 1;
  const hasLegend = series.length > 1;
  const label = { color: "#756e66", fontSize: 11 };
  const chart = echarts.init(node, null, { renderer: "svg" });
  const legendHeight = () => {
    const width = series.reduce((sum, [name]) => sum + 34 + 6.5 * name.length, 0);
    return hasLegend ? 4 + 24 * Math.ceil(width / (node.clientWidth - 30)) : 0;
  };
  chart.setOption({
    animation: false,
    textStyle: { fontFamily: getComputedStyle(node).fontFamily },
    grid: { left: 4, right: 14, top: 12, bottom: 4 + legendHeight(), containLabel: true },
    legend: { show: hasLegend, bottom: 0, icon: "circle", itemWidth: 10, itemGap: 14, textStyle: { color: "#4a453f" } },
    tooltip: {
      trigger: "axis",
      confine: true,
      axisPointer: { type: isLine ? "line" : "shadow" },
      // Nodes, not markup, so that names stay text.
      formatter(points) {
        const tip = element("div", "tip");
        tip.append(element("b", "", points[0].name));
        for (const { seriesIndex, dataIndex, color } of points) {
          const [name, , texts] = series[seriesIndex];
          const line = element("p", "", `${name}: ${texts[dataIndex]}`);
          line.style.borderColor = color;
          tip.append(line);
        }
        return tip;
      },
    },
    xAxis: {
      type: "category",
      data: categories,
      axisTick: { show: false },
      axisLine: { lineStyle: { color: "#cfc8bf" } },
      axisLabel: { ...label, hideOverlap: true, ...(categories.length <= 4 && { interval: 0, width: 72, overflow: "break" }) },
    },
    yAxis: {
      type: "value",
      minInterval: series.every(([, values]) => values.every(Number.isInteger)) ? 1 : 0,
      splitNumber: 4,
      max: ({ max }) => (unit && max > 90 ? 100 : null),
      splitLine: { lineStyle: { color: "#efebe5" } },
      axisLabel: { ...label, formatter: (value) => numbers.format(value) + unit },
    },
    series: series.map(([name, data], index) => ({
      name,
      data,
      type: isLine ? "line" : "bar",
      color: MARK_COLORS[name.match(/[!?]+$/)] ?? (hasLegend || isLine ? PALETTE[index] : "#b58863"),
      barMaxWidth: 56,
      barCategoryGap: "18%",
      itemStyle: { borderRadius: [3, 3, 0, 0] },
      symbol: "circle",
      symbolSize: categories.length > 30 ? 3 : 6,
      showAllSymbol: true,
      lineStyle: { width: 2.2 },
      emphasis: { focus: hasLegend ? "series" : "none" },
    })),
  });
  const fit = () => {
    chart.resize();
    chart.setOption({ grid: { bottom: 4 + legendHeight() } });
  };
  new ResizeObserver(fit).observe(node);
  matchMedia("print").addEventListener("change", fit);
}

document.querySelectorAll("[data-chart]").forEach(drawChart);
