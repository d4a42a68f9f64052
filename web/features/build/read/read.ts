// From a project to its netlist.
import type { SourceMap } from '../../../engine/sourceMap';
import { InputError } from '../../../lib/errors';
import { inWords, quoted } from '../../../lib/text';
import type { Circuit } from '../../../netlist/circuit';
import { FlawError } from '../../../netlist/flaw';
import { circuitOf } from '../../../netlist/lower';
import type { Yosys } from '../../../synthesis/tool/yosys';
import type { Problem } from '../problem';
import type { Project } from '../project';
import { limitTexts } from '../projects/limits';
import { isVhdl } from '../projects/paths';
import type { Reading, Rtl } from '../stages';
import { problemsOf, vhdlAdvice } from './advice';
import { Drivers } from './drivers';
import { explainFlaw, explainFlaws } from './flaws';
import { elaborate } from './frontEnds';
import { type Definition, Library } from './library';
import { nameAfterSource } from './naming';
import { needsOf } from './needs';
import { scopesOf } from './scopes';
import { definesOf, overridesOf, parameterValues, type Settings } from './settings';
import { setOnceIn } from './setOnce';
import { sourceMapOf } from './sourceMap';
import { staged } from './staging';
import { placeOf } from './text/tokens';
import { rankedTops } from './tops';
import { unassignedIn } from './unassigned';

function topOf(library: Library, tops: string[], wanted?: string): Definition | Problem {
  const name = wanted?.trim() || tops[0];
  const top = name !== undefined && tops.includes(name) && library.definitionOf(name);
  if (top && top.unit.ports) return top;
  const severity = 'error';
  // What is pasted into the editor stands in a file with Verilog's ending.
  const hasVhdl = Object.entries(library.files).some(
    ([path, text]) => isVhdl(path) || /^[ \t]*entity\s+\w+\s+is\b/im.test(text),
  );
  const cores = tops.filter((each) => library.definitionOf(each)?.unit.ports).slice(0, 3);
  if (hasVhdl && !cores.length) {
    return {
      severity,
      message: 'This is VHDL, and only Verilog and SystemVerilog can be read here.',
      advice: vhdlAdvice,
    };
  }
  if (name === undefined) {
    return {
      severity,
      message: 'There is no module in the project.',
      advice: 'Write one, from “module” to “endmodule”, in a file that ends in .v or .sv.',
    };
  }
  const choices = cores.length
    ? `The likeliest ${cores.length > 1 ? 'tops are' : 'top is'} ${inWords(cores)}.`
    : 'Add the file that has the core.';
  if (!top)
    return {
      severity,
      message: `There is no module ${quoted(name)} to be the top.`,
      advice: choices,
    };
  return {
    severity,
    message: `${name} has no ports, so it is a test bench rather than a core.`,
    advice: `RoundScope drives the core itself, and needs no bench. ${choices}`,
    place: placeOf(top.unit.label ?? top.unit.keyword),
  };
}

async function readTop(
  yosys: Yosys,
  library: Library,
  top: Definition,
  settings: Settings,
  signal?: AbortSignal,
): Promise<Omit<Reading, 'tops'>> {
  const { overrides } = settings;
  const needs = needsOf(
    library,
    top,
    overrides.flatMap(({ tokens }) => tokens),
  );
  const input = staged(library, needs, settings);
  const {
    built,
    diagnostics,
    problems: refusals,
  } = await elaborate(yosys, input, top.unit.name, signal);
  if (refusals.length) return { problems: refusals };
  const problems = problemsOf(diagnostics, { library, needs });
  if (!built) return { problems };

  const { words, commands, readApart, log } = built;
  const scopes = scopesOf(needs, top.unit, overrides, words);
  nameAfterSource(words, scopes);
  const drivers = new Drivers(words, scopes.all);
  let circuit: Circuit;
  try {
    const conflict = log.includes('Driver-driver conflict') && drivers.overruled();
    if (conflict) throw new FlawError(conflict);
    circuit = circuitOf(words);
  } catch (error) {
    if (!(error instanceof FlawError)) throw error;
    return { problems: [explainFlaw(error.flaw, drivers), ...problems] };
  }

  let sourceMap: SourceMap | undefined;
  const rtl: Rtl = {
    ...{ top: top.unit.name, words, circuit },
    setOnce: setOnceIn(circuit, scopes.all),
    parameters: parameterValues(top.unit, overrides, scopes.top.constants),
    used: [...needs.data, ...needs.sources.map(({ path }) => path)],
    input: { files: input.files, commands, readApart },
    get sourceMap() {
      return (sourceMap ??= sourceMapOf(scopes, needs));
    },
    driverOf: (name, bit) => drivers.of(name, bit),
  };
  const flaws = [
    ...explainFlaws(circuit.flaws, drivers),
    ...unassignedIn(words, scopes.all, drivers),
    ...rtl.setOnce,
  ];
  return { problems: [...flaws, ...problems], rtl };
}

/** Whatever is wrong with the project is among the problems. It rejects only if Yosys fails to run. */
export async function readProject(
  yosys: Yosys,
  project: Project,
  signal?: AbortSignal,
): Promise<Reading> {
  let tops: string[] = [];
  try {
    limitTexts(project.files);
    const defines = definesOf(project);
    const library = new Library(project.files, defines);
    tops = rankedTops(library);
    const top = topOf(library, tops, project.top);
    if ('severity' in top) return { tops, problems: [top] };
    const { overrides, problems } = overridesOf(project, top.unit);
    const reading = await readTop(yosys, library, top, { defines, overrides }, signal);
    return { ...reading, tops, problems: [...reading.problems, ...problems] };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { tops, problems: [{ severity: 'error', message: error.message }] };
  }
}
