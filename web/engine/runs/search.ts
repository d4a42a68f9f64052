import type { Work } from '../work';
import type { Comparison } from './comparison';
import { anyBit, differ, onesAt, type Part, type PartWord, wordsOf } from './parts';

/** In a value, only the bits of `care` count. */
export type Goal =
  | { kind: 'change' }
  | { kind: 'difference' }
  | { kind: 'high' }
  | { kind: 'ones'; ones: number }
  | { kind: 'value'; value: bigint; care: bigint };

export interface Search {
  part: Part;
  goal: Goal;
  /** The search starts beside this sample. */
  from: number;
  direction: 1 | -1;
  /** Looks at the XOR of the two runs. */
  xor: boolean;
}

/** Whether the goal is met in the sample at `base`. The very first has a `before` below 0. */
type Test = (data: Int32Array, base: number, before: number) => boolean;

function testFor(goal: Goal, part: PartWord[]): Test {
  const newly =
    (holds: (data: Int32Array, base: number) => boolean): Test =>
    (data, base, before) =>
      holds(data, base) && (before < 0 || !holds(data, before));
  if (goal.kind === 'change') {
    return (data, base, before) => before >= 0 && differ(data, base, data, before, part);
  }
  if (goal.kind === 'high') return (data, base) => anyBit(data, base, part);
  if (goal.kind === 'difference') return newly((data, base) => anyBit(data, base, part));
  if (goal.kind === 'ones') return newly((data, base) => onesAt(data, base, part) === goal.ones);

  const placed = (value: bigint, { shift }: PartWord): number =>
    Number(BigInt.asIntN(32, value >> BigInt(shift)));
  const cared = part.map((each) => ({ ...each, mask: each.mask & placed(goal.care, each) }));
  const wanted = new Int32Array((part.at(-1)?.word ?? 0) + 1);
  for (const each of part) wanted[each.word] = placed(goal.value, each);
  return newly((data, base) => !differ(data, base, wanted, 0, cared));
}

/** The nearest sample in which a part changes, starts to differ between the runs, is high, or takes a value. */
export function* find(runs: Comparison, search: Search): Work<number | undefined> {
  const { part, goal, from, direction } = search;
  const { run, second } = runs;
  const { samplesPerCycle } = run.core;
  const selection = run.select([part.signal]);
  const width = selection.words.length;
  const words = wordsOf(selection.signals, part);
  const test = testFor(goal, words);
  const onXor = search.xor || goal.kind === 'difference';

  function within(start: number, end: number): number | undefined {
    const lead = Math.max(0, start - 1);
    const [own, xor] = onXor ? runs.words(selection, lead, end) : [run.words(selection, lead, end)];
    let found: number | undefined;
    for (let sample = start * samplesPerCycle; sample < end * samplesPerCycle; sample++) {
      const base = (sample - lead * samplesPerCycle) * width;
      if ((sample - from) * direction <= 0 || !test(xor ?? own, base, base - width)) continue;
      if (direction > 0) return sample;
      found = sample;
    }
    return found;
  }

  // Most goals are near, and each new stretch costs a replay, so the stretches grow.
  const origin = Math.floor(from / samplesPerCycle) + (direction > 0 ? 0 : 1);
  const distance = direction > 0 ? run.cycles - origin : origin;
  const longest = Math.max(run.sliceCycles, 2 ** 14);
  let still: [from: number, to: number][] | undefined;

  /** Where the part stands still, one cycle that misses the goal speaks for all the others. */
  function pastStillCycles(done: number): number {
    still ??= (onXor && second ? [run, second] : [run]).map(
      ({ ahead }) => ahead?.stillCycles(selection, words) ?? [0, 0],
    );
    // A test also looks at the cycle before.
    const first = Math.max(...still.map(([start]) => start)) + 1;
    const end = Math.min(...still.map(([, to]) => to));
    const tested = direction > 0 ? origin + done - 1 : origin - done;
    if (tested < first || tested >= end) return done;
    return direction > 0 ? end - origin : origin - first;
  }

  for (let done = 0, span = 64; done < distance; span = Math.min(longest, 4 * span)) {
    const [near, far] = [done, Math.min(distance, done + span)];
    const found =
      direction > 0 ? within(origin + near, origin + far) : within(origin - far, origin - near);
    if (found !== undefined) return found;
    done = pastStillCycles(far);
    yield done / distance;
  }
  return undefined;
}

/** The first cycle of the next or previous round or block. Unlike the page, it knows seeded blocks. */
export function stopNear(
  { run }: Comparison,
  cycle: number,
  stride: 'round' | 'block',
  direction: 1 | -1,
): number | undefined {
  const nearest = (stops: number[]): number | undefined =>
    direction > 0 ? stops.find((stop) => stop > cycle) : stops.findLast((stop) => stop < cycle);
  const whole = Math.floor(cycle);
  if (stride === 'block') {
    const { offered } = run.progressAt(whole);
    const near = run.outcomesOf(Math.max(0, offered - 2), 5);
    return nearest([...near, run.unended].flatMap((block) => block?.firstIn ?? []));
  }
  for (let span = 2; ; span *= 8) {
    const to = Math.min(run.cycles, whole + span);
    const stop = nearest(run.timeline(Math.max(0, whole - 1), to).map(({ start }) => start));
    if (stop !== undefined || direction < 0 || to === run.cycles) return stop;
  }
}
