import { baseName } from '../../../lib/paths';
import type { Project } from '../project';
import { maskedProtocol } from '../protocol/examples';

const sources = import.meta.glob<string>('./**/*.{sv,v}', {
  query: '?raw',
  import: 'default',
  eager: true,
});

/** The name of a project that starts from a catalogue core has this before the core's id. */
export const copyPrefix = 'Copy of ';

export interface Template {
  /** One line for the menu. */
  summary: string;
  project: Project;
}

/** `path` is a file beside this one, or a folder of them. */
function template(name: string, summary: string, path: string, protocol?: string): Template {
  const files = Object.entries(sources)
    .filter(([source]) => source.startsWith(`./${path}`))
    .map(([source, text]) => [baseName(source), text] as const);
  return {
    summary,
    project: { name, files: Object.fromEntries(files), parameters: {}, defines: {}, protocol },
  };
}

const simon = template('My SIMON', 'SIMON 64/128, a round in each cycle', 'simon64_128.sv');

const wrongRotation = (sources['./simon64_128.sv'] ?? '').replace(
  '{x[23:0], x[31:24]}',
  '{x[24:0], x[31:25]}',
);

const serialProtocol = `clock clk

for each block:
  set mode = 1, send block to data_in lowest first
  set mode = 2, send key to data_in lowest first
  set mode = 3, take data_out lowest first while valid
`;

/** Projects to start from. Top and cipher are worked out. None may be the answer to an assignment. */
export const templates = {
  simon,
  bug: {
    summary: 'The same SIMON, with one line wrong',
    project: {
      ...simon.project,
      name: 'Find the bug',
      files: { 'simon64_128.sv': wrongRotation },
    },
  },
  speck: template('My SPECK', 'SPECK 64/128, a round in each cycle', 'speck64_128.sv'),
  present: template('My PRESENT', 'PRESENT-128, in four files of Verilog', 'present128/'),
  pipeline: template('My pipeline', 'SIMON 48/96, a block in each cycle', 'simon48_96_pipeline.sv'),
  unrolled: template('My unrolled core', 'SPECK 32/64, with no clock', 'speck32_64_unrolled.sv'),
  serial: template(
    'My serial core',
    'SIMON 32/64, with a protocol',
    'simon32_64_serial.sv',
    serialProtocol,
  ),
  masked: template(
    'My masked core',
    'SIMON 64/128 in two shares, to break and test',
    'simon64_128_masked.sv',
    maskedProtocol,
  ),
  empty: template('My core', 'Ports, and nothing behind them yet', 'my_core.sv'),
} satisfies Record<string, Template>;
