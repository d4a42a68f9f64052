import js from '@eslint/js';
import reactHooks from 'eslint-plugin-react-hooks';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import tseslint from 'typescript-eslint';

// A folder of web/ may import from the rows above its own, never from below.
const layers = [
  ['lib'],
  ['ciphers'],
  ['designs'],
  ['engine'],
  ['synthesis'],
  ['results'],
  ['ui'],
  ['features'],
  ['app', 'cli'],
];
const withoutReact = ['ciphers', 'designs', 'engine', 'synthesis', 'results', 'cli'];

const layerRules = layers.flatMap((row, index) =>
  row.map((folder) => ({
    files: [`web/${folder}/**`],
    rules: {
      'no-restricted-imports': [
        'error',
        {
          patterns: [
            ...layers
              .slice(index + 1)
              .flat()
              .map((below) => ({
                regex: `^(\\.\\./)+${below}(/|$)`,
                message: `${folder}/ is above ${below}/ and cannot import from it.`,
              })),
            ...(withoutReact.includes(folder)
              ? [{ group: ['react', 'react-dom', 'zustand'] }]
              : []),
            { regex: '^d3$', message: 'Import D3 by module.' },
          ],
        },
      ],
      ...(withoutReact.includes(folder) && {
        'no-restricted-globals': ['error', 'window', 'document'],
      }),
    },
  })),
);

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
  layerRules,
);
