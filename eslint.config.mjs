import js from '@eslint/js';
import globals from 'globals';

export default [
  { ignores: ['build/'] },
  js.configs.recommended,
  { rules: { eqeqeq: 'error', 'prefer-const': 'error', 'no-control-regex': 'off' } },
  // The page's scripts share one scope, and the type checker is the one that sees them together.
  { files: ['apps/web/**'], rules: { 'no-undef': 'off', 'no-unused-vars': ['error', { vars: 'local' }] }, languageOptions: { sourceType: 'script' } },
  { files: ['tests/**'], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
