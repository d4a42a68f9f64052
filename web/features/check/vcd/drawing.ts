// A dump's lanes as the rows and tiles that the waveforms' painters take. Pure.
import { bisectRight } from 'd3-array';
import type { Tile } from '../../../engine/runs/overview';
import { at, range } from '../../../lib/arrays';
import { field } from '../../../lib/bits';
import type { Row } from '../../../ui/waves/lanes';
import type { Piece } from '../../../ui/waves/tiles';
import type { DumpLane, DumpWaves } from './waves';

/** Samples count from the first cycle that is shown. */
export interface Stretch {
  from: number;
  to: number;
  value?: bigint;
}

export interface DumpRow extends Row {
  isModel: boolean;
  /** In order. The model's have gaps where no value is due. */
  stretches: Stretch[];
  /** The model's, beside a row of the user's. */
  due: Stretch[];
}

export function stretchAt(stretches: Stretch[], sample: number): Stretch | undefined {
  const stretch =
    stretches[
      bisectRight(
        stretches.map(({ from }) => from),
        sample,
      ) - 1
    ];
  return stretch && sample < stretch.to ? stretch : undefined;
}

/** The end of a path, without the scopes that all share. */
function shortNames(lanes: DumpLane[]): string[] {
  const paths = lanes.map(({ name }) => name.split(/\.(?![^{]*\})/));
  const shared = range(Math.min(...paths.map((path) => path.length - 1))).findLastIndex((depth) =>
    paths.every((path) => path.slice(0, depth + 1).join() === paths[0]?.slice(0, depth + 1).join()),
  );
  return paths.map((path) => path.slice(shared + 1).join('.'));
}

export function rowsOf({ from: first, places, lanes }: DumpWaves, height: number): DumpRow[] {
  const inSight = (stretches: Stretch[]): Stretch[] =>
    stretches
      .map(({ from, to, value }) => ({
        from: Math.max(0, from - first),
        to: Math.min(places.length, to - first),
        value,
      }))
      .filter(({ from, to }) => from < to);
  const labels = shortNames(lanes);
  const rows = lanes.flatMap(({ name, bits, role, trace: { cycles, values }, ...lane }, index) => {
    const due = inSight(lane.due);
    const stretches = inSight(
      cycles.map((from, place) => ({
        from,
        to: cycles[place + 1] ?? Infinity,
        value: values[place],
      })),
    );
    const shared = { name, bits, role, low: 0, height, group: '', kind: 'wire' as const };
    const own = { ...shared, label: at(labels, index), isModel: false, stretches, due };
    return due.length
      ? [own, { ...shared, label: 'should be', isModel: true, stretches: due, due: [] }]
      : [own];
  });
  return rows.map((row, index) => ({
    ...row,
    id: `${index}`,
    signal: `${index}`,
    top: index * height,
  }));
}

/** A row has a tile of its own, which is drawn only where its value is known. */
export function piecesOf({ signal, bits, stretches, due }: DumpRow, count: number): Piece[] {
  const width = Math.ceil(bits / 32);
  const [values, differs] = [new Int32Array(count * width), new Int32Array(count * width)];
  function fill(data: Int32Array, { from, to, value = 0n }: Stretch): void {
    const words = range(width).map((word) => Number(field(value, 32 * word, 32)));
    for (let sample = from; sample < to; sample++) data.set(words, sample * width);
  }
  for (const stretch of stretches) fill(values, stretch);
  for (const right of due) {
    const theirs = stretchAt(stretches, right.from)?.value;
    fill(differs, { ...right, value: theirs === undefined ? 0n : theirs ^ (right.value ?? 0n) });
  }

  const signals = new Map([[signal, { name: signal, bits, offset: 0, kind: 'wire' as const }]]);
  const tile: Tile = {
    step: 1,
    first: 0,
    count,
    signals,
    width,
    values,
    differs,
    changes: new Int32Array(),
    levels: new Map(),
  };
  const pieces: Piece[] = [];
  for (const { from, to } of stretches.filter(({ value }) => value !== undefined)) {
    const last = pieces.at(-1);
    if (last?.to === from) last.to = to;
    else pieces.push({ tile, from, to });
  }
  return pieces;
}
