// The files of a capture, piece by piece, so that nobody need hold them whole.
import { sum } from 'd3-array';
import type { Design } from '../../../designs/design';
import { laneCount } from '../../../engine/gates/lanes';
import type { Setup } from '../bench/bench';
import type { Study } from '../crew/crew';
import { type Captured, type Rows, type Span, textBytes } from './job';
import { type Layout, npyBytes, npyHeader } from './npy';

export interface CaptureSettings {
  setup: Setup;
  traces: number;
}

export interface CaptureFile extends Layout {
  array: keyof Rows;
  name: string;
}

/** The next bytes of each file. The first piece has only the headers. */
export interface Piece {
  files: CaptureFile[];
  bytes: Uint8Array<ArrayBuffer>[];
}

export function captureFiles(
  design: Design,
  { setup, traces }: CaptureSettings,
  cycles: number,
): CaptureFile[] {
  const texts: Layout = { type: '|u1', shape: [traces, textBytes(design.cipher)] };
  const file = (array: keyof Rows, layout: Layout): CaptureFile => ({
    ...layout,
    array,
    name: `${array}.npy`,
  });
  return [
    file('traces', { type: '<f4', shape: [traces, cycles] }),
    file('plaintexts', texts),
    file('ciphertexts', texts),
    ...(setup.groups ? [file('groups', { type: '|u1', shape: [traces] })] : []),
  ];
}

export const totalBytes = (files: Layout[]): number => sum(files, npyBytes);

/** Each worker has two orders under way, so this bounds the memory. */
const mostSamplesInOrder = 2 ** 21;

/** No order crosses the end of a run, after which it would start from reset once more. */
export function* spansOf(
  traces: number,
  { cycles, traced }: Pick<Captured, 'cycles' | 'traced'>,
): Generator<Span> {
  const most = laneCount * Math.max(1, Math.floor(mostSamplesInOrder / laneCount / cycles));
  const run = laneCount * traced;
  for (let from = 0, to; from < traces; from = to) {
    to = Math.min(traces, from + most, from - (from % run) + run);
    yield { from, to };
  }
}

/** Every result is a piece, and none may be skipped. */
export const captureStudy: Study<CaptureSettings, Piece> = async function* (
  crew,
  design,
  settings,
) {
  const task = crew.task('capture', { design, setup: settings.setup });
  try {
    const empty = await task.run({ from: 0, to: 0 });
    const files = captureFiles(design, settings, empty.cycles);
    yield { done: 0, result: { files, bytes: files.map(npyHeader) } };
    let taken = 0;
    for await (const rows of task.each(spansOf(settings.traces, empty))) {
      taken += rows.groups.length;
      const bytes = files.map(({ array }) => new Uint8Array(rows[array].buffer));
      yield { done: taken / settings.traces, result: { files, bytes } };
    }
  } finally {
    task.close();
  }
};
