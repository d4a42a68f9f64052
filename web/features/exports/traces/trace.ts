// A run's signals as text, simulated and written a slice at a time.
import type { Job } from '../../../engine/job';
import { type Core, record } from '../../../engine/machine';
import { xorOnto } from '../../../engine/runs/comparison';
import { select } from '../../../engine/samples';
import { isRegister, ownPorts, signalNamed, type SignalTable } from '../../../engine/signals';
import { InputError } from '../../../lib/errors';
import { columnsOf, slicer } from './columns';
import { csvWriter } from './csv';
import type { TraceFormat } from './format';
import { checkSize, mostSamples } from './limits';
import { vcdWriter } from './vcd';
import { wavedromWriter } from './wavedrom';

const writers = { vcd: vcdWriter, csv: csvWriter, wavedrom: wavedromWriter };

export interface TraceRequest {
  format: TraceFormat;
  signals: string[];
  /** Cycles from `from` up to, but not including, `to`, or to the end of the run. */
  from: number;
  to: number;
}

/** The next piece of the file, and the cycle that the simulation has reached. */
export interface Piece {
  text: string;
  cycle: number;
  /** Bytes that are made, but come only with the last pieces. */
  held?: number;
}

/** Simulating and writing so much takes a few milliseconds. */
const sliceCost = 2 ** 19;

/** With a `second` job, the values are the XOR of the two runs. */
export function* tracePieces(
  core: Core,
  job: Job,
  request: TraceRequest,
  second?: Job,
): Generator<Piece> {
  const { format, from, to } = request;
  const { design, samplesPerCycle } = core;
  const chosen = [...new Set(request.signals)].map((name) => signalNamed(core.signals, name));
  const selection = select(chosen.filter(({ kind }) => kind !== 'clock'));
  const signals = [...selection.signals.values()];

  // The run may end before `to`. The bulk build tells that soonest, and records nothing.
  const tooLate = from + Math.floor(mostSamples(format, signals.length) / samplesPerCycle) + 1;
  if (tooLate <= to && tooLate < Infinity) {
    const { cycle } = core.start('bulk', job).runTo(tooLate).progress;
    checkSize(format, signals, (cycle - from) * samplesPerCycle);
  }

  const columns = columnsOf(signals);
  const sliceOf = slicer(columns, selection.words.length);
  const sliceCycles = Math.ceil(sliceCost / core.cycleCost);
  const machine = core.start('trace', job);
  const other = second && core.start('trace', second);
  const now = (): number => machine.progress.cycle;

  while (now() < from && !machine.finished) {
    machine.runTo(Math.min(from, now() + 16 * sliceCycles));
    other?.runTo(now());
    yield { text: '', cycle: now() };
  }
  if (machine.finished) {
    throw new InputError(`There is no cycle ${from}: the run ends in cycle ${now() - 1}.`);
  }

  const writer = writers[format]({ design, samplesPerCycle, columns, from, xor: Boolean(other) });
  yield { text: writer.start, cycle: from };
  while (now() < to && !machine.finished) {
    const cycles = Math.min(sliceCycles, to - now());
    const samples = record(machine, selection, cycles);
    const own = new Int32Array(samples.buffer);
    if (other) own.set(xorOnto(other.sample(selection, cycles), own));
    yield { text: writer.add(sliceOf(samples)), cycle: now(), held: writer.held?.() };
  }
  for (const text of writer.end(now())) yield { text, cycle: now() };
}

/** The ports and the flip-flops. Memories would bury them. */
export const portsAndRegisters = (signals: SignalTable): string[] => {
  const chosen = [
    ...ownPorts(signals),
    ...[...signals.values()].filter((signal) => isRegister(signal) && signal.kind !== 'memory'),
  ];
  return [...new Set(chosen)].map(({ name }) => name);
};

/** `*` stands for any text, and the name of a scope or a memory for all that is in it. */
export function signalsMatching(signals: SignalTable, pattern: string): string[] {
  const escaped = pattern.trim().replace(/[^\w*]/g, '\\$&');
  const expression = new RegExp(`^${escaped.replace(/\*+/g, '.*')}($|[.[])`);
  return [...signals.keys()].filter((name) => expression.test(name));
}
