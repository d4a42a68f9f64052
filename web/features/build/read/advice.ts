// Turns the front ends' reports into sentences, with advice for those that beginners meet.
import { inWords } from '../../../lib/text';
import type { Problem } from '../problem';
import { isVhdl } from '../projects/paths';
import type { Diagnostic } from './diagnostics';
import type { Library } from './library';
import { readLimits } from './limits';
import type { Needs } from './needs';
import { definesFile } from './staging';
import { directiveOf } from './text/preprocess';

export const vhdlAdvice =
  'Convert it with “ghdl --synth --std=08 --out=verilog *.vhd -e TOP > core.v”, and add core.v here. The command “roundscope check” does that by itself if ghdl is installed. Or simulate it as usual, and bring the VCD to Check.';

const vendorParts =
  /^(BUFG\w*|[IO]+BUF\w*|FD[CPRS]E?|LUT\d\w*|MUXF\d|CARRY\d|SRLC?\d+E?|RAMB?\d+\w*|DSP48\w*|MMCM\w+|PLL\w+|xpm_\w+|(blk|dist)_mem_gen\w*|clk_wiz\w*|(ila|vio)_\d+|alt(sync|pll|era_)\w*|lpm_\w+|SB_\w+|sky130_\w+|sg13g2_\w+|gf180\w+)$/;

interface Context {
  library: Library;
  needs: Needs;
}

/** For a name that stands only in code that `ifdef leaves out. */
function underCondition(name: string, { needs }: Context): string | undefined {
  const hiding = needs.roots
    .flatMap(({ stream }) => stream.dropped)
    .filter(({ from, to }) =>
      from.source.tokens.some(({ at, text }) => at > from.at && at < to.at && text === name),
    )
    .map(({ from }) => directiveOf(from))
    .filter(([directive]) => directive === 'ifdef' || directive === 'elsif');
  const macros = [...new Set(hiding.map(([, macro]) => macro))];
  if (!macros.length) return undefined;
  return `It stands in code that \`ifdef leaves out. Add ${macros.length > 1 ? 'one of the defines' : 'the define'} ${inWords(macros)}.`;
}

function missingModule(name: string, context: Context): string {
  const { files, definitions } = context.library;
  const isEntity = ([path, text]: [string, string]): boolean =>
    isVhdl(path) &&
    text
      .toLowerCase()
      .split(/\bentity\s+/)
      .slice(1)
      .some((rest) => /^\w*/.exec(rest)?.[0] === name.toLowerCase());
  if (Object.entries(files).some(isEntity))
    return `${name} is written in VHDL, which cannot be read here. ${vhdlAdvice}`;
  if (vendorParts.test(name)) {
    return `${name} is a part from a vendor’s library, which is not known here. Choose a top below it, write the same thing in plain Verilog, or add a file with a model of it.`;
  }
  const alike = [...definitions.keys()].find((each) => each.toLowerCase() === name.toLowerCase());
  if (alike) return `The project has ${alike}. Capital letters count in Verilog.`;
  return (
    underCondition(name, context) ??
    `Add the file that has “module ${name}”, or check the spelling.`
  );
}

const endless =
  'Check that the loop’s condition depends only on constants, and that its step brings it to an end.';

const rules: [RegExp, string | ((name: string, context: Context) => string)][] = [
  [/^unknown module '(.*)'|^Module '(.*?)' referenced .* not part/, missingModule],
  [
    /^use of undeclared identifier '(.*?)'/,
    (name, context) =>
      underCondition(name, context) ??
      `Check the spelling, or declare it, as in “wire [31:0] ${name};”.`,
  ],
  [
    /^unknown macro .*'`(.*)'/,
    (name) => `Add the file that defines ${name}, or add it to the defines.`,
  ],
  [/^unknown (?:class or )?package '(.*)'/, (name) => `Add the file that has “package ${name}”.`],
  [
    /No such file|failed to open file|Can ?not open|Can't open/,
    'Add that file to the project. It may be in any folder.',
  ],
  [
    /^cannot assign to a net/,
    'What an always block assigns must be declared as reg or logic. A wire takes its value from “assign”.',
  ],
  [
    /^polarity of condition/,
    'With “posedge rst” the block must start with “if (rst)”, and with “negedge rst” with “if (!rst)”.',
  ],
  [
    /^mixing of implicit and edge/,
    'Give every signal in the list an edge, as in “@(posedge clk or posedge rst)”, or list only the clock.',
  ],
  [
    /^reference to non-constant/,
    'A width must be fixed. To pick bits by a signal, write “x[start +: 8]”.',
  ],
  [
    /^generate loop hit/,
    `${endless} The limit is ${readLimits.generatePasses.toLocaleString('en')} passes.`,
  ],
  [/^unroll limit/, `Each pass of a loop becomes hardware of its own. ${endless}`],
  [
    /^module instantiation exceeded|infinitely recursive/,
    'A module instantiates itself without end.',
  ],
  [
    /^Yosys crashed/,
    'An expression with thousands of terms can cause this. Split it, or undo your last change.',
  ],
  [
    /not a valid top-level/,
    'Check its first lines, and give a value to each parameter that has no default.',
  ],
  [/^object size exceeds/, 'Make this array smaller.'],
  [
    /^unsupported system|timing control|^wait statement/i,
    'Only a simulator can do this. If this is a test bench, choose the core as the top. Otherwise put it between “`ifndef SYNTHESIS” and “`endif”.',
  ],
  [
    /^implicit net|implicitly declared/,
    'A name that is not declared becomes a wire of one bit. Declare it with its width, or check the spelling.',
  ],
  [/truncates from/, 'The upper bits are lost. If that is meant, select the bits that you want.'],
  [
    /^input port .* has no connection/,
    'Its value is undefined. Connect it, if only to a constant.',
  ],
  [
    /^cannot (refer to element|select range)|out of bounds/,
    'Bits outside the declared range are undefined.',
  ],
];

function sentenceOf(text: string): string {
  const plain = text.replace(/ \[--.*\]$|, set '--.*/, '');
  return plain.charAt(0).toUpperCase() + plain.slice(1) + (/[.?!]$/.test(plain) ? '' : '.');
}

function explained(
  { severity, message, place, isTolerated, advice: own }: Diagnostic,
  context: Context,
): Problem {
  const [pattern, rule] = rules.find(([each]) => each.test(message)) ?? [];
  const name = pattern?.exec(message)?.slice(1).find(Boolean) ?? '';
  const advice = isTolerated
    ? 'The code was read all the same, but other tools may refuse it.'
    : typeof rule === 'function'
      ? rule(name, context)
      : (rule ?? own);
  if (place?.file === definesFile) return { severity, message: `In the defines: ${message}.` };
  return {
    severity,
    message: sentenceOf(message),
    ...(advice && { advice }),
    ...(place && { place }),
  };
}

const mostProblems = 20;

/** Each is told once, though many instances may have it. Beside errors, warnings only distract. */
export function problemsOf(diagnostics: Diagnostic[], context: Context): Problem[] {
  const errors = diagnostics.filter(({ severity }) => severity === 'error');
  const keyOf = ({ place, message }: Diagnostic): string =>
    [place?.file, place?.line, /^expected/.test(message) ? '' : message.replace(/\d+/g, '')].join();
  const distinct = new Map<string, Diagnostic>();
  for (const each of errors.length ? errors : diagnostics)
    if (!distinct.has(keyOf(each))) distinct.set(keyOf(each), each);
  return [...distinct.values()].slice(0, mostProblems).map((each) => explained(each, context));
}
