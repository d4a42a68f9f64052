// A probing test's findings in words, for the page and the command.
import { extent, max } from 'd3-array';
import { format } from 'd3-format';
import type { Design } from '../../../designs/design';
import { at } from '../../../lib/arrays';
import { count, inWords } from '../../../lib/text';
import type { Culprit, SeenBit, SignalFinding } from './findings';
import type { NetName } from './nets';
import { probingLimits, type ProbingSettings, tracesFor } from './settings';
import type { Probing } from './study';

type Asked = Pick<ProbingSettings, 'against'>;

export const scoreText = (score: number): string => format(score < 100 ? '.1f' : ',.0f')(score);

export const shareText = format('.1%');

export const bitName = ({ signal, bit }: NetName): string =>
  bit === undefined ? signal : `${signal}[${bit}]`;

export const netText = (net: NetName): string =>
  net.feeds ? `a gate that feeds ${bitName(net)}` : bitName(net);

export const seenText = (bit: SeenBit, { cycle }: Culprit): string =>
  bit.cycle === cycle ? bitName(bit) : `${bitName(bit)} a cycle before`;

export const groupNames = ({ against }: Asked): [string, string] => [
  'fixed',
  against === 'random' ? 'random' : 'fixed again',
];

export function headline(result: Probing, { against }: Asked): string {
  const { leaks, worst, isMasked, tooWide, cycles, latency } = result;
  const traces = count(result.traces, 'trace');
  if (against === 'fixed') return `${leaks ? 'A' : 'No'} false alarm in ${traces}`;
  if (leaks && !isMasked) return 'Without masks, every net that carries the block leaks';
  if (leaks && worst) return `Leaks at ${netText(worst)}, in cycle ${worst.cycle}`;
  const gaps = [
    ...(tooWide ? [count(tooWide, 'probe')] : []),
    ...(cycles < latency ? [count(latency - cycles, 'cycle')] : []),
  ];
  return `No leak shows in ${traces}${gaps.length ? `, but ${inWords(gaps)} went untested` : ''}`;
}

export function scoreInWords({ tests, traces, minusLog10P, threshold, leaking }: Probing): string {
  if (!tests) return 'No probe that could be tested sees anything that differs between traces.';
  const above = leaking
    ? `, and ${count(leaking, 'probe')} ${leaking > 1 ? 'exceed' : 'exceeds'} it`
    : '';
  return `After ${count(traces, 'trace')}, the highest −log₁₀ p is ${scoreText(minusLog10P)}. The threshold for ${count(tests, 'test')} is ${scoreText(threshold)}${above}.`;
}

export function parityInWords(worst: Culprit, asked: Asked): string {
  const { parity, sees, groupSizes } = worst;
  const bits = parity.digits.map((digit) => seenText(at(sees, digit), worst));
  const [first, second] = groupNames(asked).map(
    (name, group) => `${shareText(at(parity.ones, group) / at(groupSizes, group))} of the ${name}`,
  );
  return `${bits.length > 1 ? 'The XOR of ' : ''}${inWords(bits)} is 1 in ${first} traces, and in ${second} ones.`;
}

/** A core that masks its block itself cannot pass, which a designer should know before searching. */
export const plainPinsNote = (
  { ports }: Design,
  { leaks, isMasked }: Probing,
): string | undefined =>
  leaks && isMasked && !ports.shares
    ? 'This core takes its block and gives its result without masks, so the nets next to those pins must leak. Look at the other signals and cycles.'
    : undefined;

export function bitsText([fewest, most]: [number, number]): string {
  const { cone } = probingLimits;
  const [from, to] = [fewest, most].map((bits) => (bits > cone ? `over ${cone}` : String(bits)));
  return from === to ? `${from}` : `${from} to ${to}`;
}

export const untestedSignals = ({ signals }: Probing): SignalFinding[] =>
  signals.filter(({ tooWide }) => tooWide).toSorted((a, b) => b.tooWide - a.tooWide);

const untestedWidths = ({ signals }: Probing): number[] =>
  signals.flatMap(({ untestedBits = [] }) => untestedBits);

/** A round number of traces that would leave no probe untested, if there is one. */
export function tracesForAll(result: Probing): number | undefined {
  if (!result.tooWide || result.pastLimit) return undefined;
  const needed = Math.max(tracesFor(max(untestedWidths(result)) ?? 0), 2 * result.traces);
  const unit = 10 ** Math.floor(Math.log10(needed));
  return Math.min(unit * Math.ceil(needed / unit), probingLimits.traces.most);
}

export function coverageInWords(result: Probing): string {
  const { probes, blind, tooWide, pastLimit, traces, cycles, latency } = result;
  const grouped = format(',');
  const widths = bitsText(extent(untestedWidths(result)) as [number, number]);
  return [
    `Of ${count(probes, 'probe')}, one for each net in each cycle, ${grouped(probes - blind - tooWide)} were tested and ${grouped(blind)} see nothing of the block.`,
    tooWide
      ? `The other ${grouped(tooWide)} see ${widths} bits, and were too wide to test with ${count(traces, 'trace')}.`
      : 'None was too wide to test.',
    pastLimit &&
      `Of those, ${grouped(pastLimit)} are past the limit of ${probingLimits.bits} bits for any number of traces.`,
    cycles < latency &&
      `The core is so large that only the first ${grouped(cycles)} of its ${count(latency, 'cycle')} were probed.`,
  ]
    .filter(Boolean)
    .join(' ');
}
