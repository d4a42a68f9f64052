// The columns that we set beside a paper's table.
import type { Design } from '../../../designs/design';
import type { CompareData } from '../../../results/data';
import { impliedMhz } from '../../../results/published/impliedClock';
import type { Figure } from '../../../results/published/point';
import { figuresOf, problemOf } from '../../../results/synthesised/results';
import type { AreaComparison } from '../../../results/synthesised/targets';
import type { Figures, FlowId } from '../../../synthesis/schemas';

/** What a row says, as far as our columns refer to it. */
export interface Claims {
  cycles?: number;
  latency?: number;
  mbps?: number;
  mhz?: number;
  /** The technology of its area. */
  technology?: string;
  /** Our flow for LUTs of its size, if not of six inputs. */
  lutFlow?: 'lut4';
}

export interface Subject extends Claims {
  data: CompareData;
  design: Design;
  /** The table that `cycles` is from, if it is known. */
  cyclesPlace?: string;
  area?: AreaComparison;
}

export interface OurCell {
  value?: number;
  /** The tool or the formula; without a value, why there is none. */
  source: string;
  /** Against the paper's figure: "+2.1 %". */
  gap?: string;
  /** Unequal cycles, or an area over its target. */
  missed?: 'cycles' | 'areas';
  /** An area far below the paper's. */
  saves?: boolean;
  /** What the paper has instead, and why if that is known. */
  cause?: string;
}

export interface OurColumn {
  heading: string;
  origin: Figure['origin'];
  decimals: number;
  cell: (subject: Subject) => OurCell;
}

export const signed = (value: number, decimals = 0): string =>
  `${value < 0 ? '−' : '+'}${Math.abs(value).toFixed(decimals)}`;

const countsOf = ({
  data,
  design,
}: Subject): CompareData['counts'][string]['encrypt'] | undefined =>
  data.counts[design.id]?.encrypt;

const simulated = (
  heading: string,
  count: 'perBlock' | 'latency' | 'keySetup',
  claim?: 'cycles' | 'latency',
): OurColumn => ({
  heading,
  origin: 'simulated',
  decimals: 0,
  cell(subject) {
    const value = countsOf(subject)?.[count];
    const theirs = claim && subject[claim];
    if (value === undefined) return { source: 'Not counted' };
    const cell = { value, source: 'Counted on our core, encrypting' };
    if (theirs === undefined || theirs === value) return cell;
    return {
      ...cell,
      gap: signed(value - theirs),
      missed: 'cycles',
      cause: `${subject.cyclesPlace ?? 'The paper'} counts ${theirs}.`,
    };
  },
});

function synthesised<F extends FlowId>(
  heading: string,
  flowOf: (subject: Subject) => F,
  pick: (figures: Figures<F>) => number | undefined,
  decimals = 0,
): OurColumn {
  const cell = (subject: Subject): OurCell => {
    const { data, design } = subject;
    const flow = flowOf(subject);
    const entry = data.synthesis[flow][design.id];
    const figures = figuresOf(data.synthesis, flow, design.id);
    if (entry && figures) return { value: pick(figures), source: `${entry.tool}, flow ${flow}` };
    return { source: (entry && problemOf(entry)) ?? 'Not synthesised' };
  };
  return { heading, origin: 'synthesised', decimals, cell };
}

const againstPaper = (column: OurColumn): OurColumn => ({
  ...column,
  cell: ({ area, ...subject }) => ({
    ...column.cell(subject),
    gap: area && `${signed(area.excess * 100, 1)} %`,
    missed: area?.missed ? 'areas' : undefined,
    saves: area?.saves,
    cause: area?.cause ?? area?.saving,
  }),
});

type Inputs = Record<'bits' | 'ours' | 'cycles' | 'mbps' | 'mhz', number>;

/** A missing input is NaN, and leaves the cell empty. */
const derived = (
  heading: string,
  decimals: number,
  work: (inputs: Inputs) => [value: number, source: string],
): OurColumn => ({
  heading,
  origin: 'derived',
  decimals,
  cell(subject) {
    const { cycles = NaN, mbps = NaN, mhz = NaN, design } = subject;
    const ours = countsOf(subject)?.perBlock ?? NaN;
    const [value, source] = work({ bits: design.cipher.blockBits, ours, cycles, mbps, mhz });
    return Number.isNaN(value) ? { source: 'An input is not given' } : { value, source };
  },
});

const lutFlow = (subject: Subject): 'lut4' | 'lut6' => subject.lutFlow ?? 'lut6';

const atPaperClock = ({ bits, mhz, ours }: Inputs): [number, string] => [
  (bits * mhz) / ours,
  `${bits} bits × ${mhz} MHz / our ${ours} cycles`,
];

export const ourColumns = {
  cycles: simulated('Cycles per block', 'perBlock', 'cycles'),
  latency: simulated('Latency (cycles)', 'latency', 'latency'),
  keySetup: simulated('Key set-up (cycles)', 'keySetup'),
  gates: againstPaper(
    synthesised(
      'Area (GE)',
      () => 'gates',
      ({ ge }) => ge,
    ),
  ),
  luts: againstPaper(synthesised('LUTs', lutFlow, ({ luts }) => luts)),
  flipFlops: synthesised('Flip-flops', lutFlow, ({ flipFlops }) => flipFlops),
  blockRams: synthesised('Block RAMs', lutFlow, ({ blockRams }) => blockRams, 1),
  ihpClock: synthesised(
    'Clock on IHP 130 nm (MHz)',
    () => 'ihp',
    ({ clock }) => clock,
  ),
  ecp5Clock: synthesised(
    'Clock on ECP5 (MHz)',
    () => 'ecp5',
    ({ clock }) => clock.median,
  ),
  settledClock: synthesised(
    'The same, key settled (MHz)',
    () => 'ecp5',
    ({ settledKeyClock }) => settledKeyClock?.median,
  ),
  rate: derived('Mbps at the paper’s clock', 3, atPaperClock),
  slowRate: derived('Throughput (kbps)', 1, (inputs) => {
    const [mbps, source] = atPaperClock(inputs);
    return [mbps * 1000, source];
  }),
  paperClock: derived('Clock that the paper implies (MHz)', 1, (inputs) =>
    impliedMhz(inputs, { whose: 'the paper’s' }),
  ),
  rescaledRate: derived('Mbps at that clock with our cycles', 1, ({ mbps, cycles, ours }) => [
    (mbps * cycles) / ours,
    `${mbps} Mbps × the paper’s ${cycles} cycles / our ${ours}`,
  ]),
  neededClock: derived('Clock that it implies, with our cycles (MHz)', 1, (inputs) =>
    impliedMhz({ ...inputs, cycles: inputs.ours }, { whose: 'our' }),
  ),
};
