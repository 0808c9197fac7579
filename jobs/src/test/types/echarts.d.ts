/** The part of Apache ECharts that the report uses. The page runs its script first. */
declare const echarts: {
  init(
    node: HTMLElement,
    theme: null,
    options: { renderer: "svg" },
  ): { resize(): void; setOption(option: object, replaces: boolean): void };
};
