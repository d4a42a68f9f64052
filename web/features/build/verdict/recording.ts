// One attempt with every signal in every cycle, as Check's search for signals takes it.
import { groups, sort } from 'd3-array';
import type { GateCore } from '../../../engine/gates/core';
import type { Outcome } from '../../../engine/job';
import { record } from '../../../engine/machine';
import { select } from '../../../engine/samples';
import { offeredSignal, readValue, signalNamed, type SignalTable } from '../../../engine/signals';
import { at, range } from '../../../lib/arrays';
import type { Bits } from '../../../netlist/graph';
import type { Wire } from '../../../netlist/wire';
import type { Place } from '../../check/match/series';
import {
  type Alias,
  type Levels,
  type Signal,
  signalOf,
  type Signals,
  type View,
} from '../../check/signals/signals';
import { type Attempt, jobOf, lastOffer } from './attempts';

type Named = Alias & { wire: Wire };

export const wireOf = ({ aliases }: Signal): Wire => (at(aliases, 0) as Named).wire;

/** A view's literals, lowest first. */
export const literalsOf = (view: View): Bits =>
  view.parts?.flatMap(({ of, offset, bits }) => literalsOf(of).slice(offset, offset + bits)) ??
  wireOf(view as Signal).bits;

const isStore = ({ kind }: Wire): boolean => kind === 'register' || kind === 'memory';

function signalsOf(wires: Wire[]): Signal[] {
  const own = wires.filter(({ teaching, kind }) => !teaching && kind !== 'rom' && kind !== 'clock');
  return groups(own, ({ bits }) => bits.join()).map(([, same]) =>
    signalOf(
      sort(same, (wire) => !isStore(wire)).map((wire): Named => {
        const [dot, bits] = [wire.name.lastIndexOf('.'), wire.bits.length];
        const scope = wire.name.slice(0, Math.max(0, dot));
        return { wire, scope, name: wire.name.slice(dot + 1), bits, ends: [bits - 1, 0] };
      }),
    ),
  );
}

const made = new WeakMap<Wire[], Signal[]>();

/** Bounds the memory and the time that a slow and large core takes. */
const mostWords = 2 ** 24;

export class Recording implements Signals {
  readonly all: Signal[];
  readonly gaps = [];
  /** One more than were run, since Check takes the last cycle of a dump to be incomplete. */
  readonly cycles: number;
  /** Of the last block, if it was finished. */
  readonly outcome?: Outcome;
  /** The cycle in which the last block had gone in whole, if it did. */
  readonly taken?: number;
  /** The first in which it was on offer. */
  readonly from: number;
  /** Its result came before it was on offer. */
  readonly isUnasked: boolean;
  private readonly table: SignalTable;
  private readonly words: Int32Array;
  private readonly view: DataView;
  private readonly wordsEach: number;

  constructor(
    readonly core: GateCore,
    readonly attempt: Attempt,
  ) {
    const { wires } = core.circuit;
    made.set(wires, (this.all = made.get(wires) ?? signalsOf(wires)));
    const selection = select([...core.driverSignals.values(), ...core.signals.values()]);
    const machine = core.start('trace', jobOf(core.design, attempt));
    this.table = selection.signals;
    this.wordsEach = selection.words.length * core.samplesPerCycle;
    const { buffer, count } = record(machine, selection, Math.ceil(mostWords / this.wordsEach));
    [this.words, this.view] = [new Int32Array(buffer), new DataView(buffer)];
    this.cycles = count / core.samplesPerCycle + 1;

    const blocks = attempt.offers.length;
    this.outcome = machine.runTo().outcomes()[blocks - 1];
    const whenIn = (count: number): number | undefined =>
      range(this.cycles - 1).find((cycle) => this.read(offeredSignal, cycle) >= count);
    const after = whenIn(blocks);
    this.taken = after === undefined ? this.outcome?.lastOut : after - 1;
    this.from = this.outcome?.firstIn ?? this.taken ?? whenIn(blocks - 1) ?? 0;
    const earliest = (whenIn(blocks - 1) ?? -Infinity) + lastOffer(attempt).gap;
    this.isUnasked = (this.outcome?.lastOut ?? Infinity) < earliest;
  }

  /** Of the moment before the rising edge. */
  private wordAt(offset: number, cycle: number): number {
    const { wordsEach } = this;
    const end = (Math.min(cycle, this.cycles - 2) + 1) * wordsEach;
    return end - wordsEach / this.core.samplesPerCycle + offset / 4;
  }

  read(name: string, cycle: number): bigint {
    const { offset, bits } = signalNamed(this.table, name);
    return readValue(this.view, 4 * this.wordAt(offset, cycle), bits);
  }

  bitOf(name: string, bit: number, cycle: number): number {
    const word = this.wordAt(signalNamed(this.table, name).offset, cycle) + (bit >> 5);
    return (at(this.words, word) >>> bit) & 1;
  }

  placeOf(cycle: number): Place {
    return { cycle };
  }

  levelsOf(signal: Signal, from: number, to: number): Levels {
    const { name } = wireOf(signal);
    const found: Levels = { cycles: [], levels: [] };
    for (let cycle = from; cycle < to; cycle++) {
      const value = this.read(name, cycle);
      if (value === found.levels.at(-1)?.value) continue;
      found.cycles.push(cycle);
      found.levels.push({ value, unknown: 0n });
    }
    return found;
  }
}
