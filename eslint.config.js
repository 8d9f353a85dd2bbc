import js from "@eslint/js";
import globals from "globals";
import { readFileSync } from "node:fs";

// The scripts that are older than these checks. The list only ever gets shorter.
const { exclude } = JSON.parse(readFileSync(new URL("jsconfig.json", import.meta.url), "utf8"));

export default [
  { ignores: ["*/", "!apps/", "!site/", "!tests/", ...exclude] },
  js.configs.recommended,
  { rules: { eqeqeq: ["error", "smart"], "no-var": "error", "prefer-const": "error" } },
  { files: ["*/**/*.js"], languageOptions: { globals: { ...globals.browser, ...globals.worker } } },
  { files: ["*.js", "**/*.mjs"], languageOptions: { globals: globals.nodeBuiltin } },
];
