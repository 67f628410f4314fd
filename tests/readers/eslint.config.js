"use strict";

const { configs } = require("@eslint/js");
const globals = require("globals");

module.exports = [
    configs.recommended,
    { rules: { eqeqeq: "error", "prefer-const": "error", "max-len": ["error", 120] } },
    { files: ["resources/web/*.js"], languageOptions: { globals: globals.browser } },
    { files: ["tests/readers/*.js"], languageOptions: { sourceType: "commonjs", globals: globals.node } },
];
