// Storage that the catalogue does not use and its cell libraries lack, and what we count for it.
import { variableNode } from '../../../netlist/graph';
import { isStorage } from '../../../netlist/storage';
import { netsOf } from '../../../netlist/yosys';
import type { Rtl } from '../stages';
import { literalsOfNets } from '../verdict/innerNets';
import type { CoreFlow } from './figures';

/** A techmap rule that gives a cell another type, and other names to some of its pins. */
const rule = (type: string, pins: string, parameters: string[], body: string): string => `
(* techmap_celltype = "${type}" *)
module ${type.slice(1)}_rule (${pins}, input [WIDTH-1:0] D, output [WIDTH-1:0] Q);
  ${['WIDTH', ...parameters].map((name) => `parameter ${name} = 1;`).join(' ')}
  ${body}
endmodule`;

export const storageFiles = {
  'latches.v': rule(
    '$dlatch',
    'input EN',
    ['EN_POLARITY'],
    '\\$dff #(.WIDTH(WIDTH), .CLK_POLARITY(EN_POLARITY)) _TECHMAP_REPLACE_ (.CLK(EN), .D(D), .Q(Q));',
  ),
  'resets.v': rule(
    '$adff',
    'input CLK, ARST',
    ['CLK_POLARITY', 'ARST_POLARITY', 'ARST_VALUE'],
    `\\$dff #(.WIDTH(WIDTH), .CLK_POLARITY(CLK_POLARITY)) _TECHMAP_REPLACE_ (
      .CLK(CLK), .D(ARST == ARST_POLARITY ? ARST_VALUE : D), .Q(Q));`,
  ),
};

/** Afterwards there are only flip-flops, some with an asynchronous reset to a constant. */
export const toResetFlipFlops = [
  'techmap -map latches.v t:$dlatch',
  // One front end writes every asynchronous reset as a load. This finds those that are constant.
  'opt_dff -nodffe -nosdff t:$aldff t:$dffsr',
  'async2sync t:$aldff t:$dffsr',
];

/** Afterwards there are only plain flip-flops. */
export const toPlainFlipFlops = [...toResetFlipFlops, 'techmap -map resets.v t:$adff'];

/** Without this, Yosys moves a register through a table that it feeds, and adds flip-flops. */
export const synthFlags = ['-nordff'];

export interface Storage {
  latches: boolean;
  asynchronous: boolean;
  /** Asynchronous, and more than a reset to a constant. */
  loads: boolean;
  /** Logic works out an asynchronous reset, so a path that counts may end where none is timed. */
  computedResets: boolean;
  initialValues: boolean;
  memories: boolean;
  clocked: boolean;
}

/** Enough to join a few resets into one. */
const mostResetGates = 4;

function hasComputedReset({ words, circuit }: Rtl): boolean {
  const nets = Object.values(words.cells)
    .filter(isStorage)
    .flatMap((cell) => netsOf(cell, 'ARST', 'ALOAD', 'SET', 'CLR'));
  const pins = new Set(
    Object.values(words.ports).flatMap(({ direction, bits }) =>
      direction === 'input' ? bits : [],
    ),
  );
  const inner = [...new Set(nets)].filter((net) => !pins.has(net));
  if (!inner.length) return false;
  const { logic } = circuit;
  const literals = literalsOfNets(words, circuit);
  const isLeaf = (node: number): boolean => logic.kind(node) === variableNode;
  return inner.some(
    (net) => !logic.smallCone([literals.get(net) ?? 0], 2 * mostResetGates, isLeaf),
  );
}

export function storageOf(rtl: Rtl): Storage {
  const { words, circuit } = rtl;
  const types = [...new Set(Object.values(words.cells).map(({ type }) => type))];
  const has = (pattern: RegExp): boolean => types.some((type) => pattern.test(type));
  return {
    // Synthesis drops those that reach no output, such as the latch of a loop's counter.
    latches: circuit.flaws.some(({ kind }) => kind === 'latch'),
    computedResets: hasComputedReset(rtl),
    asynchronous: has(/^\$(adff|aldff|dffsr)/),
    loads:
      has(/dffsr/) ||
      Object.values(words.cells).some(({ connections }) =>
        connections.AD?.some((net) => typeof net === 'number'),
      ),
    initialValues: circuit.flipFlops.some(({ initial }) => initial !== undefined),
    memories: has(/^\$mem/),
    clocked: circuit.clock !== undefined,
  };
}

export function whyUntimed({ latches, computedResets }: Storage): string | undefined {
  if (latches) return 'Our timer cannot time a latch, so there is no clock.';
  return computedResets
    ? 'Our timer cannot time logic that drives an asynchronous reset, so there is no clock. Make that reset synchronous.'
    : undefined;
}

const latchArea = 'In both areas, a latch counts as a flip-flop, which is larger.';
const noInitialValues = 'Initial values cost nothing here, but a chip would need a reset for them.';
const asynchronousLoad = 'A load or a second reset that is asynchronous is built from gates.';

export function notesOn(storage: Storage, flow: CoreFlow): string[] {
  const { latches, asynchronous, loads, initialValues, clocked } = storage;
  const notes: Record<CoreFlow, (string | false)[]> = {
    gates: [
      asynchronous &&
        'In GE, an asynchronous reset counts as a synchronous one: a gate before each flip-flop.',
      loads && asynchronousLoad,
      latches && latchArea,
      initialValues && noInitialValues,
    ],
    lut6: [],
    ihp: [
      asynchronous &&
        'At 130 nm, an asynchronous reset uses a pin that each flip-flop has anyway, and is not timed.',
      loads && asynchronousLoad,
      latches && latchArea,
      whyUntimed(storage) ?? false,
      initialValues && noInitialValues,
      !clocked &&
        !latches &&
        'The core has no clock of its own, so its speed is measured between registers on its ports.',
    ],
  };
  return notes[flow].filter((note) => note !== false);
}
