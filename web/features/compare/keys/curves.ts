// Time against blocks per key: the lines, and what they say.
import { range } from 'd3-array';
import type { KeyLifetime } from '../../../designs/design';
import { at } from '../../../lib/arrays';
import type { Cell } from '../../../lib/csv';
import { count } from '../../../lib/text';
import type { Datum, Plot } from '../../../ui/charts/plot';
import type { MarkStyle } from '../../../ui/charts/shapes';
import { type Crossing, findCrossing, secondsPerBlock } from '../entries/crossing';
import { keyPlaces } from '../entries/keyWords';
import { formatCount, formatHertz, formatSeconds } from '../entries/units';

const doublings = 10;
export const mostBlocks = 2 ** doublings;

export interface Curve {
  id: string;
  name: string;
  style: MarkStyle;
  key: KeyLifetime;
  hertz: number;
  /** Where the clock comes from. */
  origin: string;
  /** Until 1, 2, 3… blocks are done. */
  cycles: number[];
  seconds: number[];
}

export interface Duel extends Crossing {
  /** The leader first. */
  pair: [Curve, Curve];
}

export const duelsOf = (curves: Curve[]): Duel[] =>
  curves.flatMap((first, index) =>
    curves.slice(index + 1).map((second): Duel => {
      const crossing = findCrossing(first.seconds, second.seconds);
      return { ...crossing, pair: crossing.leader ? [second, first] : [first, second] };
    }),
  );

export function verdictOf({ pair: [ahead, behind], leader, from, extrapolated }: Duel): string {
  if (leader === undefined)
    return `${ahead.name} and ${behind.name} take the same time throughout.`;
  if (from) {
    const when = `${extrapolated ? 'about ' : ''}${formatCount(from)} blocks per key`;
    const beyond = extrapolated ? ', if both lines go straight on' : '';
    return `They cross. ${ahead.name} wins at first; ${behind.name} wins from ${when}${beyond}.`;
  }
  const needed = (behind.hertz * secondsPerBlock(behind.seconds)) / secondsPerBlock(ahead.seconds);
  return `They do not cross. ${ahead.name} stays ahead; to win on a long stream, ${behind.name} would need more than ${formatHertz(needed)}.`;
}

export function plotOf(curves: Curve[], duels: Duel[]): Plot {
  const sample = ({ id, name, style, cycles, seconds }: Curve, blocks: number): Datum => {
    const time = at(seconds, blocks - 1);
    return {
      id: `${id} ${blocks}`,
      x: blocks,
      y: time / blocks,
      labels: [],
      series: id,
      rank: blocks,
      style,
      description: `${name}: a key and ${count(blocks, 'block')} take ${count(at(cycles, blocks - 1), 'cycle')}, or ${formatSeconds(time)}`,
    };
  };
  const crossings = duels.flatMap((duel, index): Datum[] => {
    const { pair, from, extrapolated } = duel;
    if (!from || extrapolated) return [];
    const { x, y } = sample(pair[1], from);
    const style = { shape: 'saltire', colour: 'var(--ink)', flagged: true } as const;
    return [
      {
        id: `crossing ${index}`,
        x,
        y,
        labels: [`from ${from}`],
        style,
        description: verdictOf(duel),
      },
    ];
  });
  return {
    data: [
      ...curves.flatMap((curve) => range(doublings + 1).map((power) => sample(curve, 2 ** power))),
      ...crossings,
    ],
    xAxis: {
      title: 'Blocks per key (log scale)',
      format: (blocks) => (blocks < 1 ? '' : formatCount(blocks)),
    },
    yAxis: { title: 'Time per block, key set-up included (log scale)', format: formatSeconds },
    legend: [
      ...curves.map(({ name, hertz, style }) => ({
        text: `${name} (${formatHertz(hertz)})`,
        mark: style,
      })),
      ...crossings.slice(0, 1).map(({ style }) => ({ text: 'Crossing', mark: style })),
    ],
  };
}

export const rowsOf = (curves: Curve[], work: string): Cell[][] => [
  [
    'Design',
    'Work',
    'Clock (Hz)',
    'Clock: origin',
    'Blocks per key',
    'Cycles, simulated',
    'Time (s), derived',
    'Key',
  ],
  ...curves.flatMap(({ id, key, hertz, origin, cycles, seconds }) =>
    cycles.map((taken, block) => [
      id,
      work,
      hertz,
      origin,
      block + 1,
      taken,
      seconds[block],
      keyPlaces[key],
    ]),
  ),
];
