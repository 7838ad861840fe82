// Run from the top of the repository, since the patterns start there.
import js from '@eslint/js';
import playwright from 'eslint-plugin-playwright';
import globals from 'globals';

export default [
  { ignores: ['tests/browser/test-results'] },
  js.configs.recommended,
  { rules: { eqeqeq: 'error', 'no-shadow': 'error', 'no-var': 'error', 'prefer-const': 'error' } },
  {
    files: ['assets/**/*.js'],
    languageOptions: { sourceType: 'script', globals: { ...globals.browser, wasm_bindgen: 'readonly' } },
  },
  { files: ['assets/{embed,host,module}/*.js'], languageOptions: { sourceType: 'module' } },
  { files: ['assets/offline/*.js'], languageOptions: { globals: globals.serviceworker } },
  { files: ['scripts/**/*.js'], languageOptions: { globals: globals.node } },
  { files: ['python/**/*.js'], languageOptions: { globals: globals.browser } },
  {
    files: ['tests/browser/**/*.js'],
    // Functions given to `evaluate` run in the page.
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
  },
  { ...playwright.configs['flat/recommended'], files: ['tests/browser/**/*.spec.js'] },
];
