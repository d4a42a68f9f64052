import js from '@eslint/js';
import reactHooks from 'eslint-plugin-react-hooks';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import tseslint from 'typescript-eslint';

// What may import what is in .dependency-cruiser.js.
const pure = [
  'web/{ciphers,designs,engine,synthesis,results,cli}/**',
  'web/lib/*',
  'web/features/**/worker.ts',
  'web/features/check/{blame,match,mistakes,model,vcd,answers}/**/*.ts',
  'web/features/compare/workload/**',
  'web/features/exports/{rtl,traces}/**',
  'web/features/lab/experiments/**',
];

// The check of imports cannot see a worker's start. One that lies beside it is in the same layer.
const distantWorker = {
  selector:
    "NewExpression[callee.name='Worker'] > NewExpression[callee.name='URL'] > .arguments:first-child:not([value='./worker.ts'])",
  message: 'Start a worker from its own folder, as ./worker.ts.',
};

export default defineConfig(
  { ignores: ['dist', 'test-results', 'playwright-report'] },
  js.configs.recommended,
  tseslint.configs.strict,
  { languageOptions: { globals: { ...globals.browser, ...globals.node } } },
  {
    files: ['web/**', 'wasm/**', 'bench/**'],
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
    },
  },
  { files: ['web/**'], extends: [reactHooks.configs.flat.recommended] },
  {
    files: ['web/**'],
    rules: {
      'no-restricted-imports': ['error', { name: 'd3', message: 'Import D3 by module.' }],
      'no-restricted-syntax': ['error', distantWorker],
      'no-restricted-globals': ['error', 'localStorage', 'sessionStorage'],
    },
  },
  {
    files: pure,
    rules: {
      'no-restricted-globals': ['error', 'window', 'document', 'localStorage', 'sessionStorage'],
    },
  },
  {
    files: ['web/lib/stored.ts', 'web/features/build/projects/journal.ts'],
    rules: { 'no-restricted-globals': 'off' },
  },
);
