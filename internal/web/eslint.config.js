import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  {
    rules: {
      eqeqeq: "error",
      "no-var": "error",
      "prefer-const": "error",
      "no-eval": "error",
      "no-implied-eval": "error",
      "no-console": "error",
      complexity: ["error", 20],
      "no-restricted-properties": [
        "error",
        ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({ property, message: "Text must stay text." })),
      ],
    },
  },
  { files: ["page/**", "static/js/**", "testdata/**"], languageOptions: { globals: globals.browser } },
  {
    files: ["static/*.js"],
    languageOptions: {
      sourceType: "script",
      globals: { ...globals.serviceworker, RELEASE: "readonly" },
    },
  },
];
