import js from '@eslint/js';
import prettier from 'eslint-config-prettier';
import vue from 'eslint-plugin-vue';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';

/** Engines disagree in the last bit of these, and one bit is enough to split a lockstep table. */
const APPROXIMATED = [
  ...['sin', 'cos', 'tan', 'asin', 'acos', 'atan', 'atan2', 'sinh', 'cosh', 'tanh', 'asinh', 'acosh', 'atanh'],
  ...['exp', 'expm1', 'log', 'log2', 'log10', 'log1p', 'pow', 'cbrt', 'hypot'],
];
const CLOCKS = ['Date', 'performance', 'setTimeout', 'setInterval', 'setImmediate'];
const TESTS = ['**/*.test.ts', 'tests/**'];

export default defineConfig(
  { ignores: ['dist', 'release', 'test-results', 'playwright-report'] },
  js.configs.recommended,
  ts.configs.strictTypeChecked,
  vue.configs['flat/recommended'],
  prettier,
  {
    languageOptions: {
      globals: { ...globals.node, ...globals.browser },
      parserOptions: { parser: ts.parser, projectService: true, extraFileExtensions: ['.vue'] },
    },
    rules: {
      eqeqeq: 'error',
      'vue/no-v-html': 'error',
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/no-confusing-void-expression': [
        'error',
        { ignoreArrowShorthand: true, ignoreVoidReturningFunctions: true },
      ],
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
      '@typescript-eslint/switch-exhaustiveness-check': ['error', { considerDefaultExhaustiveForUnions: true }],
    },
  },
  {
    files: ['src-shared/game/**', 'src-shared/core/**', 'src-main/session/**'],
    ignores: TESTS,
    rules: {
      'no-restricted-globals': ['error', ...CLOCKS],
      'no-restricted-properties': [
        'error',
        ...['random', ...APPROXIMATED].map((property) => ({ object: 'Math', property })),
      ],
      'no-restricted-syntax': [
        'error',
        { selector: '[operator=/^\\*\\*=?$/]', message: '`**` differs between engines; multiply instead.' },
      ],
    },
  },
  {
    // Colyseus is installed only for the benchmark, so its types may not be there.
    files: [...TESTS, 'bench/peer/**', '**/*.js', '*.config.ts'],
    extends: [ts.configs.disableTypeChecked],
    rules: { '@typescript-eslint/explicit-function-return-type': 'off' },
  },
);
