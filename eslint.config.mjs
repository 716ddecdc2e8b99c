import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["build*/", "tests/programs/catalogue/", "tests/programs/faulty/"] },
  js.configs.recommended,
  { files: ["src/**/*.js"], languageOptions: { sourceType: "script", globals: globals.browser } },
  { files: ["**/*.mjs", "tests/**/*.js"], languageOptions: { globals: globals.node } },
];
