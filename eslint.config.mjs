// Checks gamekit/web. The linter lives in the virtual environment: see tests/tools.py.
import { createRequire } from "node:module";

const require = createRequire(new URL(".venv/node/", import.meta.url));

export default [
  require("@eslint/js").configs.recommended,
  {
    languageOptions: { globals: require("globals").browser },
    rules: {
      eqeqeq: "error",
      "max-lines-per-function": ["error", { max: 45, skipComments: true }],
      "no-nested-ternary": "error",
      "no-var": "error",
      "prefer-const": "error",
    },
  },
  { files: ["**/*.cjs"], languageOptions: { globals: require("globals").node } },
];
