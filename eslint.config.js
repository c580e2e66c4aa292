import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["build*/"] },
  js.configs.recommended,
  { files: ["web/**", "examples/three/game/**"], languageOptions: { globals: globals.browser } },
  // The tests run in Node, and send some of their functions to the page.
  { files: ["tests/web/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  {
    files: ["tests/bits/**", "tests/conform/**", "examples/three/conform.js"],
    languageOptions: { globals: globals.node },
  },
];
