import js from "@eslint/js";
import globals from "globals";

/** What the player's scripts give to the site. */
const player = "Player copyOnClick drawRemarks element filled pick prose putWords".split(" ");

export default [
  { ignores: ["build*/", "tests/programs/"] },
  js.configs.recommended,
  { rules: { "no-unused-vars": ["error", { argsIgnorePattern: "^_" }] } },
  {
    // These are joined into one script. tsc reads them together, and finds any undefined name.
    files: ["src/report/page/*.js"],
    languageOptions: { sourceType: "script" },
    rules: { "no-undef": "off", "no-unused-vars": ["error", { vars: "local" }] },
  },
  {
    files: ["src/run/helpers/*.cjs"],
    languageOptions: { sourceType: "commonjs", globals: globals.node },
  },
  {
    files: ["web/page/*.js"],
    languageOptions: {
      globals: { ...globals.browser, ...Object.fromEntries(player.map((name) => [name, false])) },
    },
  },
  {
    files: ["web/*.js", "web/checker/*.js", "web/runners/**/*.js"],
    languageOptions: { globals: globals.worker },
  },
  { files: ["web/jvm/**/*.js"], languageOptions: { globals: { TextEncoder: false } } },
  {
    files: ["submission/**/*.js"],
    languageOptions: { sourceType: "commonjs", globals: globals.node },
  },
  // A starter reads values for the learner to use.
  { files: ["submission/starters/*.js"], rules: { "no-unused-vars": "off" } },
  { files: ["**/*.mjs"], languageOptions: { globals: globals.node } },
  // Tests hand functions to the browser.
  {
    files: ["tests/**/*.mjs", "scripts/*.mjs", "bench/*.mjs"],
    languageOptions: { globals: globals.browser },
  },
];
