import type { TileRequest } from '../../engine/runs/overview';
import type { Part } from '../../engine/runs/parts';
import type { Frame } from '../../engine/samples';
import { type Signal, signalNamed, type SignalTable } from '../../engine/signals';
import { field, onesIn, toHex } from '../../lib/bits';
import type { Role } from '../roles';
import { formatValue, isDecimal } from '../values';

/** `plot` draws the value as a curve, and `weight` the count of ones. */
export const formats = ['hex', 'bin', 'dec', 'ones', 'plot', 'weight'] as const;
export type Format = (typeof formats)[number];

export const mostLanes = 300;

/** A line of the waveforms, as the user chose it. */
export interface Lane {
  signal: string;
  role: Role;
  group: string;
  /** Only some of the signal's bits. */
  slice?: { low: number; bits: number };
  /** Without one, it suits the signal. */
  format?: Format;
}

/** A lane with its place, in the canvas's units. */
export interface Row extends Lane, Part, Pick<Signal, 'name' | 'kind' | 'states'> {
  id: string;
  label: string;
  top: number;
  height: number;
}

function sliceName({ slice }: Lane): string {
  if (!slice) return '';
  return slice.bits > 1 ? `[${slice.low + slice.bits - 1}:${slice.low}]` : `[${slice.low}]`;
}

export const laneId = (lane: Lane): string => `${lane.signal} ${sliceName(lane)}`;

export const uniqueLanes = (lanes: Lane[]): Lane[] => {
  const seen = new Set<string>();
  return lanes.filter((lane) => seen.size < seen.add(laneId(lane)).size);
};

export const isPlot = ({ format }: Lane): boolean => format === 'plot' || format === 'weight';

export const countsOnes = ({ format }: Lane): boolean => format === 'ones' || format === 'weight';

/** The end of a path, as far as it takes to tell it from the others. */
function shortName(path: string, paths: string[]): string {
  const steps = path.split('.');
  const endings = steps.map((_, index) => steps.slice(-1 - index).join('.'));
  const shared = (ending: string): boolean =>
    paths.some((other) => other !== path && `.${other}`.endsWith(`.${ending}`));
  return endings.find((ending) => !shared(ending)) ?? path;
}

/** `labels` has the names that the design's view gives to signals. */
export function rowsOf(
  lanes: Lane[],
  signals: SignalTable,
  labels: Map<string, string>,
  laneHeight: number,
): Row[] {
  const paths = lanes.map(({ signal }) => signal);
  let bottom = 0;
  return lanes.map((lane) => {
    const { bits, kind, states } = signalNamed(signals, lane.signal);
    const height = laneHeight * (isPlot(lane) ? 2 : 1);
    return {
      ...lane,
      ...(lane.slice ?? { low: 0, bits, states }),
      name: lane.signal,
      kind,
      id: laneId(lane),
      label: (labels.get(lane.signal) ?? shortName(lane.signal, paths)) + sliceName(lane),
      height,
      top: (bottom += height) - height,
    };
  });
}

export const heightOf = (rows: Row[]): number => rows.reduce((sum, row) => sum + row.height, 0);

export function laneText(value: bigint, row: Row): string {
  const { format, bits } = row;
  if (!format) return formatValue(value, row, row.role);
  if (countsOnes(row)) return String(onesIn(value));
  if (format === 'bin') return value.toString(2).padStart(bits, '0');
  return format === 'hex' ? toHex(value, bits) : String(value);
}

/** Whether each character stands for fixed bits, so that it can be marked. */
export const hasDigits = (row: Row): boolean =>
  row.format ? ['hex', 'bin'].includes(row.format) : !row.states && !isDecimal(row, row.role);

export const rowValue = (frame: Frame, { signal, low, bits }: Row): bigint =>
  field(frame.value(signal), low, bits);

export const plotId = ({ id, format }: Row): string => `${id} ${format}`;

export const requestFor = (rows: Row[], xor: boolean): TileRequest => ({
  signals: [...new Set(rows.map(({ signal }) => signal))],
  plots: rows.filter(isPlot).map((row) => {
    const { signal, low, bits, format } = row;
    return { signal, low, bits, id: plotId(row), ones: format === 'weight' };
  }),
  xor,
});
