import js from "@eslint/js";
import globals from "globals";

const markupSinks = ["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({
  property,
  message: "Build nodes with h().",
}));

export default [
  {
    ignores: [
      "target",
      "fuzz",
      ".tools",
      "mutants.out*",
      "test-results",
      "package/embedded.js",
      "www/pkg",
      "www/bundled",
      "www/lib",
      "www/vendor",
      "www/release.js",
    ],
  },
  js.configs.recommended,
  {
    rules: {
      eqeqeq: "error",
      "prefer-const": ["error", { destructuring: "all" }],
      "no-eval": "error",
      "no-implied-eval": "error",
      "no-new-func": "error",
      "no-restricted-properties": ["error", ...markupSinks],
    },
  },
  {
    files: ["www/**", "scripts/{vendor,single-file}/**", "tests/page/**"],
    languageOptions: { globals: { ...globals.browser, EMBEDDED: "readonly" } },
  },
  {
    files: ["www/service-worker.js"],
    languageOptions: { sourceType: "script", globals: { ...globals.worker, RELEASE: "readonly" } },
  },
  { files: ["www/check/sandbox/**"], languageOptions: { globals: globals.worker } },
  { files: ["scripts/**", "tests/**", "package/**"], languageOptions: { globals: globals.node } },
];
