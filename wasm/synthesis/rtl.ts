// The RTL as synthesis sees it. The tools get this very text, so that neither a comment nor the
// place of the checkout can change a result.
import type { Design } from '../../web/designs/design';
import { resolved } from '../../web/designs/sources';
import { sourcesOf, withoutComments } from '../sources';

/** Resolves the conditional directives in code that has no comments. */
export function preprocess(code: string, defines: string[]): string {
  const open: boolean[] = [];
  const pieces = code.split(/(`ifn?def \w+|`\w+)/).filter((piece) => {
    if (!piece.startsWith('`')) return open.every(Boolean);
    const [directive, macro = ''] = piece.split(' ');
    if (directive === '`ifdef') open.push(defines.includes(macro));
    else if (directive === '`ifndef') open.push(!defines.includes(macro));
    else if (directive === '`else') open.push(!open.pop());
    else if (directive === '`endif') open.pop();
    else throw new Error(`Synthesis does not take the directive ${directive}.`);
    return false;
  });
  return withoutComments(pieces.join(' ').replace(/\/\*.*?\*\//g, ' '));
}

/** One line for each module or package that is still in use once the teaching code is gone. */
export function synthesisRtl(design: Design, defines: string[], hdl?: string): string {
  const resolve = (code: string): string => preprocess(code, ['SYNTHESIS', 'YOSYS', ...defines]);
  return resolved(sourcesOf(design, hdl), resolve)
    .map(({ code }) => code)
    .join('\n');
}

export const rtlFile = 'rtl.sv';

const readRtl = `read_verilog -sv -defer ${rtlFile}`;

/** Yosys commands that elaborate the bare core. */
export function readCore({ top, parameters }: Design): string[] {
  const values = Object.entries(parameters).map(([name, value]) => `-chparam ${name} ${value}`);
  return [readRtl, `hierarchy -top ${top} ${values.join(' ')}`];
}

/** The same for the core inside the module of `timingWrapper`. */
export const readWrappedCore = [readRtl, 'read_verilog -sv timed.sv', 'hierarchy -top timed'];

export const hasFallingEdge = (rtl: string): boolean => /\bnegedge\b/.test(rtl);
