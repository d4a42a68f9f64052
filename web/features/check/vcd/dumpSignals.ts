// A dump as signals with a value in each clock cycle.
import { bisectLeft, bisectRight, groups, max, sort } from 'd3-array';
import { at } from '../../../lib/arrays';
import { field } from '../../../lib/bits';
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
import { type Joined, joinShares, netOf } from './shares';

export class DumpSignals implements Signals {
  readonly all: Signal[];
  readonly timeline: Timeline;
  readonly cycles: number;
  readonly gaps: number[];
  /** More than one if the core is masked. */
  readonly shares: number;

  constructor(readonly dump: Dump) {
    const own = dump.variables.filter(({ name }) => !answerName.test(plainName(name)));
    const inCore = own.filter(({ module }) => !benchScope.test(module));
    const joined = joinShares(inCore.length ? inCore : own);
    const nets = groups(
      joined,
      ({ shares }) => netOf(at(shares, 0).variable),
      ({ shares }) => shares.length,
      ({ shares }) => netOf(at(shares, shares.length - 1).variable),
    ).flatMap(([, byCount]) => byCount.flatMap(([, byLast]) => byLast));
    this.shares = max(joined, ({ shares }) => shares.length) ?? 1;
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

  levelsOf({ aliases, bits }: Signal, from: number, to: number): Levels {
    const { shares } = at(aliases, 0) as Joined;
    const each = shares.map(({ variable }) => this.unpack(variable, from, to));
    if (each.length === 1) return at(each, 0);

    const cycles = sort(new Set(each.flatMap((share) => share.cycles)));
    const joinedIn = (cycle: number): Level =>
      shares.reduce(
        (sum, { offset }, index) => {
          const share = at(each, index);
          const { value = 0n, unknown = -1n } =
            share.levels[bisectRight(share.cycles, cycle) - 1] ?? {};
          return {
            value: sum.value ^ field(value, offset, bits),
            unknown: sum.unknown | field(unknown, offset, bits),
          };
        },
        { value: 0n, unknown: 0n },
      );
    return { cycles, levels: cycles.map(joinedIn) };
  }

  private unpack({ parts }: Variable, from: number, to: number): Levels {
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
