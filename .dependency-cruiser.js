// What may import what. Imports of types and lazy imports count too.

/** A folder of web/ may import only from the rows above its own. */
const layers = [
  ['lib'],
  ['netlist', 'ciphers'],
  ['designs'],
  ['engine'],
  ['synthesis'],
  ['results'],
  ['ui'],
  ['features'],
  ['app', 'cli'],
];

/** A feature may import only from those before it. One that is not listed may import none. */
const features = [
  'exports',
  'processor',
  'check',
  'simulate',
  'compare',
  'papers',
  'lab',
  'build',
  'assignments',
  'learn',
];

const anyOf = (names) => `(${names.join('|')})`;

export default {
  forbidden: [
    { name: 'no-circles', from: {}, to: { circular: true } },
    ...layers.flatMap((row, index) =>
      row.map((folder) => ({
        name: 'layers',
        from: { path: `^web/${folder}/` },
        to: {
          path: '^web/',
          pathNot: `^web/${anyOf([folder, ...layers.slice(0, index).flat()])}/`,
        },
      })),
    ),
    ...features.map((feature, index) => ({
      name: 'order-of-features',
      from: { path: `^web/features/${feature}/` },
      to: {
        path: '^web/features/',
        pathNot: `^web/features/${anyOf(features.slice(0, index + 1))}/`,
      },
    })),
    {
      name: 'unlisted-feature',
      from: { path: '^web/features/([^/]+)/', pathNot: `^web/features/${anyOf(features)}/` },
      to: { path: '^web/features/', pathNot: '^web/features/$1/' },
    },
    { name: 'web-stands-alone', from: { path: '^web/' }, to: { path: '^(wasm|bench|tests)/' } },
    {
      name: 'no-react-in-pure-code',
      comment: 'Not through other files either, so this covers what workers and commands use.',
      from: {
        path: ['^web/(netlist|ciphers|designs|engine|synthesis|results|cli)/', '/worker\\.ts$'],
      },
      to: { path: ['node_modules/(react|react-dom|zustand)/', '\\.(tsx|css)$'], reachable: true },
    },
    {
      name: 'verilated-is-private',
      from: { pathNot: '^web/engine/verilated/' },
      to: { path: '^web/engine/verilated/(layout|feeder|machine)\\.ts$' },
    },
    {
      name: 'verilated-only-to-load-a-core',
      from: {
        pathNot: [
          '^web/engine/verilated/',
          '^wasm/cores/',
          '^web/engine/worker/coreCache\\.ts$',
          '^web/cli/inputs\\.ts$',
          '^web/app/offline/store\\.ts$',
          '^bench/worker\\.ts$',
        ],
      },
      to: { path: '^web/engine/verilated/' },
    },
  ].map((rule) => ({ severity: 'error', ...rule })),
  options: {
    tsPreCompilationDeps: true,
    doNotFollow: { path: 'node_modules' },
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'default'] },
    skipAnalysisNotInRules: true,
  },
};
