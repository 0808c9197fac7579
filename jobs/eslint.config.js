import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["target"] },
  {
    files: ["src/main/resources/**/*.js"],
    languageOptions: { globals: { ...globals.browser, echarts: "readonly" } },
    rules: {
      ...js.configs.recommended.rules,
      eqeqeq: "error",
      "no-var": "error",
      "prefer-const": "error",
      // Names and notes come from users' files, and must stay text.
      "no-restricted-properties": [
        "error",
        ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({ property })),
      ],
    },
  },
];
