import js from '@eslint/js';
import globals from 'globals';

export default [
  { ignores: ['build'] },
  js.configs.recommended,
  { files: ['src/web/**', 'tests/web/**'], languageOptions: { globals: globals.browser } },
  { files: ['tests/web/*.js', 'tests/bench/**'], languageOptions: { globals: globals.node } },
];
