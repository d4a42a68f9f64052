// Has Yosys read the code: with slang, which knows more and explains better, or else with read_verilog.
import { onlyModule, type YosysJson, type YosysModule } from '../../../netlist/yosys';
import type { Yosys, YosysResult } from '../../../synthesis/tool/yosys';
import type { Problem } from '../problem';
import { type Diagnostic, diagnosticsFile, diagnosticsOf, usefulWarnings } from './diagnostics';
import { readLimits, tooLarge, tooSlow } from './limits';
import type { Staged } from './staging';

const slangOptions = [
  '-j 1 --single-unit --compat vcs --allow-use-before-declare --ignore-timing --ignore-assertions',
  '--timescale 1ns/1ps -Wno-duplicate-definition -Wno-misplaced-trailing-separator',
  `--max-generate-steps ${readLimits.generatePasses} --unroll-limit ${readLimits.loopPasses}`,
].join(' ');

const reportOptions = [
  `--diag-json ${diagnosticsFile} --diag-column-unit byte`,
  ...usefulWarnings.map((name) => `-W${name}`),
].join(' ');

const wordsFile = '%words.json';

/** Nothing is lowered or optimised, and every signal with a name stays. */
const finish = [
  'setattr -set register 1 t:$*dff* %co1:+[Q] w:* %i',
  'setattr -unset keep_hierarchy',
  'setattr -mod -unset keep_hierarchy',
  'flatten',
  'setattr -set keep 1 w:* w:$* %d',
  'opt_clean',
  `write_json ${wordsFile}`,
];

/** read_verilog would let these pass, and build something that the author did not mean. */
const sureMistake =
  /undeclared identifier|unknown (module|macro)|does not exist|cannot assign to|non-constant|polarity|limit|maximum|No such file|failed to open/;

const isGap = ({ message }: Diagnostic): boolean =>
  /unsupported|not supported|in modeling/.test(message);

export interface Elaborated {
  diagnostics: Diagnostic[];
  /** Those of a limit that was passed. */
  problems: Problem[];
  /** Missing if the code was not read. */
  built?: { words: YosysModule; commands: string[]; readApart: string[]; log: string };
}

const errorsIn = (diagnostics: Diagnostic[]): Diagnostic[] =>
  diagnostics.filter(({ severity }) => severity === 'error');

export async function elaborate(
  yosys: Yosys,
  { files, names }: Staged,
  top: string,
  signal?: AbortSignal,
): Promise<Elaborated> {
  type Attempt = Elaborated & Pick<YosysResult, 'end'>;

  /** `commands` are what a recipe will start with. */
  async function attempt(commands: string[], reading = commands): Promise<Attempt> {
    const script = [...reading, ...finish].join('\n');
    const result = await yosys({ script, files, seconds: readLimits.seconds, signal });
    const {
      end,
      log,
      files: { [wordsFile]: json },
    } = result;
    if (end === 'late') return { end, diagnostics: [], problems: [tooSlow] };
    const diagnostics = diagnosticsOf(result);
    if (end !== 'done' || !json) return { end, diagnostics, problems: [] };
    if (json.length > 1e6 * readLimits.netlistMegabytes) {
      return {
        end,
        diagnostics,
        problems: [tooLarge(`${readLimits.netlistMegabytes} MB as a netlist`)],
      };
    }
    const netlist: YosysJson = JSON.parse(new TextDecoder().decode(json));
    // Black boxes are there too.
    const words = netlist.modules[top] ?? onlyModule(netlist);
    return { end, diagnostics, problems: [], built: { words, commands, readApart: reading, log } };
  }

  /** Kept apart until `flatten`, instances leave their names on their cells, for the schematic. */
  async function slang(language = ''): Promise<Attempt> {
    const read = `read_slang ${slangOptions}${language} --top ${top} ${names.join(' ')}`;
    const apart = await attempt([read], [`${read} ${reportOptions} --best-effort-hierarchy`]);
    const needsFlat =
      apart.end === 'crashed' ||
      errorsIn(apart.diagnostics).some(({ message }) => /hierarch|boundary/.test(message));
    return needsFlat ? attempt([read], [`${read} ${reportOptions}`]) : apart;
  }

  const first = await slang();
  const errors = errorsIn(first.diagnostics);
  if (first.built || first.problems.length) return first;

  // In Verilog, a signal may be called `byte` or `final`.
  const isVerilog2005 = !names.slice(1).some((name) => /\.svh?$/i.test(name));
  const older =
    isVerilog2005 &&
    /^expected/.test(errors[0]?.message ?? '') &&
    (await slang(' --std 1364-2005'));
  if (older && older.built) return older;
  if (errors.some(({ message }) => sureMistake.test(message))) return first;

  const second = await attempt([
    `read_verilog -sv -defer -nooverwrite ${names.join(' ')}`,
    `hierarchy -check -top ${top}`,
    'proc',
  ]);
  if (!second.built) return first.end === 'crashed' && second.end !== 'crashed' ? second : first;
  const doubts = errors
    .filter((error) => error.place && !isGap(error))
    .slice(0, 1)
    .map((error): Diagnostic => ({ ...error, severity: 'warning', isTolerated: true }));
  return { ...second, diagnostics: [...doubts, ...second.diagnostics] };
}
