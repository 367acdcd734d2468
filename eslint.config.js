import js from "@eslint/js";
import globals from "globals";

const web = "plugins/mkdocs_checkers/web";

export default [
  { ignores: [".venv*/", ".cache/", "site/", "dist/", "**/static/"] },
  js.configs.recommended,
  {
    rules: {
      "no-unused-vars": ["error", { argsIgnorePattern: "^_" }],
      eqeqeq: ["error", "smart"],
      "no-var": "error",
      "prefer-const": "error",
    },
  },
  {
    files: [`${web}/**/*.js`, "docs/**/*.js", "tests/**/*.js"],
    ignores: [`${web}/rules/worker.js`, `${web}/service-worker/*.js`],
    languageOptions: { globals: globals.browser },
  },
  { files: [`${web}/rules/worker.js`], languageOptions: { globals: globals.worker } },
  { files: [`${web}/service-worker/*.js`], languageOptions: { globals: globals.serviceworker } },
  { files: ["**/*.mjs"], languageOptions: { globals: globals.nodeBuiltin } },
];
