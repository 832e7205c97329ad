import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error", complexity: ["error", 20] } },
  { files: ["lib/**", "test/app/**"], languageOptions: { globals: globals.browser } },
  { files: ["test/*"], languageOptions: { globals: globals.node } },
];
