// A dump as signals with a value in each clock cycle.
import { bisectLeft, bisectRight, groups } from 'd3-array';
import { at } from '../../../lib/arrays';
import type { Place } from '../match/series';
import { answerName, benchScope, plainName } from '../signals/names';
import {
  type Level,
  type Levels,
  type Signal,
  signalOf,
  type Signals,
  Window,
} from '../signals/signals';
import { type Timeline, timelineOf, timeOf } from './clock';
import type { Variable } from './declarations';
import type { Dump } from './dump';

export class DumpSignals implements Signals {
  readonly all: Signal[];
  readonly timeline: Timeline;
  readonly cycles: number;
  readonly gaps: number[];

  constructor(readonly dump: Dump) {
    const own = dump.variables.filter(({ name }) => !answerName.test(plainName(name)));
    const inCore = own.filter(({ module }) => !benchScope.test(module));
    const nets = groups(inCore.length ? inCore : own, (each) =>
      each.parts.length > 1 ? each : each.parts[0],
    );
    this.all = nets.map(([, aliases]) => signalOf(aliases));
    this.timeline = timelineOf(dump);
    this.cycles = this.timeline.starts.length;
    this.gaps = dump.gaps.map((step) => at(this.timeline.cycleOfStep, step));
  }

  placeOf(cycle: number): Place {
    const { clock, starts } = this.timeline;
    return { ...timeOf(starts[cycle] ?? 0, this.dump.timescale), ...(clock && { cycle }) };
  }

  /** The cycle that lies so many changes before another. */
  cycleBefore(cycle: number, changes: number): number {
    const { changesBefore } = this.dump;
    const { cycleOfStep } = this.timeline;
    const before = changesBefore[bisectLeft(cycleOfStep, cycle)] ?? 0;
    return Math.min(cycle, cycleOfStep[bisectLeft(changesBefore, before - changes)] ?? 0);
  }

  /** From a cycle on, for as long as it takes the dump to make so many changes. */
  windowFrom(from: number, changes: number): Window {
    const { changesBefore } = this.dump;
    const { cycleOfStep } = this.timeline;
    const before = changesBefore[bisectLeft(cycleOfStep, from)] ?? 0;
    const last = cycleOfStep[bisectRight(changesBefore, before + changes)] ?? this.cycles;
    return new Window(this, from, Math.min(this.cycles, last + 1));
  }

  levelsOf({ aliases }: Signal, from: number, to: number): Levels {
    const { parts } = at(aliases, 0) as Variable;
    const changes: { cycle: number; bit: bigint; level: Level }[] = [];
    const unpacked: Levels = { cycles: [], levels: [] };
    parts.forEach((part, place) => {
      const bit = 1n << BigInt(parts.length - 1 - place);
      part.eachCycle(this.timeline.cycleOfStep, [from, to], (cycle, level) => {
        if (parts.length > 1) return void changes.push({ cycle, bit, level });
        unpacked.cycles.push(cycle);
        unpacked.levels.push(level);
      });
    });

    let [value, unknown] = [0n, -1n];
    for (const { cycle, bit, level } of changes.sort((one, other) => one.cycle - other.cycle)) {
      value = level.value ? value | bit : value & ~bit;
      unknown = level.unknown ? unknown | bit : unknown & ~bit;
      if (unpacked.cycles.at(-1) !== cycle) unpacked.cycles.push(cycle);
      unpacked.levels[unpacked.cycles.length - 1] = { value, unknown };
    }
    return unpacked;
  }
}
