import js from "@eslint/js";
import globals from "globals";

const web = "plugins/mkdocs_checkers/web";

export default [
  { ignores: [".venv*/", ".cache/", "site/", "dist/"] },
  js.configs.recommended,
  { rules: { eqeqeq: ["error", "smart"], "no-var": "error", "prefer-const": "error" } },
  {
    files: [`${web}/**/*.js`, "docs/**/*.js", "tests/**/*.js"],
    ignores: [`${web}/worker*.js`],
    languageOptions: { globals: globals.browser },
  },
  { files: [`${web}/worker*.js`], languageOptions: { globals: globals.worker } },
  { files: ["**/*.mjs"], languageOptions: { globals: globals.nodeBuiltin } },
];
