// From the scores of the sets back to the nets, cycles and patterns that a designer can look at.
import { least, max, sort, sum } from 'd3-array';
import { at, range } from '../../../lib/arrays';
import { outranks, type Scores, type Tested } from './count';
import { type Score, thresholdFor } from './gTest';
import type { NetName } from './nets';
import { type Distribution, distributionOf } from './patterns';
import { membersOf, type Plan, widthOf } from './plan';

export interface Probe extends NetName {
  cycle: number;
  minusLog10P: number;
}

export interface SeenBit extends NetName {
  cycle: number;
}

export interface Culprit extends Probe, Omit<Score, 'isSparse'>, Distribution {
  /** In the order of a pattern's digits. */
  sees: SeenBit[];
}

/** Numbers of probes. A probe is one net in one cycle. */
export interface Counts {
  leaking: number;
  /** Untested, since they have more patterns than the traces fill. */
  tooWide: number;
  /** Those among them that no number of traces would test. */
  pastLimit: number;
}

export interface SignalFinding extends Counts {
  signal: string;
  /** Its probe with the highest score, if any was tested. */
  worst?: Probe;
  /** The fewest and the most bits that one of its untested probes sees. */
  untestedBits?: [number, number];
}

export interface Findings extends Counts {
  traces: number;
  probes: number;
  /** Probes that see nothing that the block could change. */
  blind: number;
  /** The different sets that were tested. */
  tests: number;
  threshold: number;
  /** Of all probes. */
  minusLog10P: number;
  leaks: boolean;
  /** Left out if no probe sees anything. */
  worst?: Culprit;
  /** The highest score in each cycle. */
  byCycle: number[];
  /** Highest score first. */
  signals: SignalFinding[];
}

/** A probe that sees several leaks at once scores higher than one on any of them, but says less. */
const tellingShare = 0.1;

function mostTelling(plan: Plan, candidates: Tested[], threshold: number): Tested | undefined {
  const ranked = sort(candidates, (one, other) => (outranks(one, other) ? -1 : 1));
  const enough = Math.max(threshold, tellingShare * (ranked[0]?.minusLog10P ?? 0));
  const leaking = ranked.filter(({ minusLog10P }) => minusLog10P > enough);
  return least(leaking, ({ set }) => widthOf(plan, set)) ?? ranked[0];
}

function culpritOf(plan: Plan, tested: Tested, transitions: boolean): Culprit {
  const { cones, coneOf, setOf, columnOf, netNames, tapNames } = plan;
  const { set, table, g, degrees, minusLog10P } = tested;
  const first = setOf.indexOf(set);
  const cycle = Math.floor(first / cones.length);
  const nets = range(coneOf.length).filter(
    (net) => setOf[cycle * cones.length + at(coneOf, net)] === set,
  );
  const net = nets.find((each) => !at(netNames, each).feeds) ?? at(nets, 0);

  const members = membersOf(plan, set);
  const seen = new Map<number, { bit: SeenBit; isInverse: boolean }>();
  for (const when of transitions ? [cycle, cycle - 1] : [cycle]) {
    for (const tap of cones[at(coneOf, net)] ?? []) {
      const column = at(columnOf, (when + 1) * tapNames.length + tap);
      const place = members.indexOf(column >> 1);
      if (place < 0 || seen.has(place)) continue;
      seen.set(place, { bit: { ...at(tapNames, tap), cycle: when }, isInverse: column % 2 > 0 });
    }
  }
  const digits = [...seen].map(([place, { isInverse }]) => ({ place, isInverse }));
  return {
    ...{ ...at(netNames, net), cycle, g, degrees, minusLog10P },
    sees: [...seen.values()].map(({ bit }) => bit),
    ...distributionOf(table, digits),
  };
}

interface ConeFinding extends Counts {
  blind: number;
  highest: number;
  cycle: number;
  fewestBits: number;
  mostBits: number;
}

export function findingsOf(
  plan: Plan,
  parts: Scores[],
  traces: number,
  transitions: boolean,
): Findings {
  const { cones, coneOf, setOf, cycles, netNames, unreached } = plan;
  const scores = new Float64Array(plan.parents.length).fill(-1);
  const areSparse = new Uint8Array(scores.length).fill(1);
  for (const part of parts) {
    part.sets.forEach((set, index) => {
      scores[set] = part.minusLog10Ps[index] as number;
      areSparse[set] = part.areSparse[index] as number;
    });
  }
  const tests = sum(parts, ({ sets }) => sets.length);
  const threshold = thresholdFor(tests);

  const byCycle = range(cycles).map(() => 0);
  const byCone = cones.map((_, cone): ConeFinding => {
    const found = {
      leaking: 0,
      pastLimit: 0,
      tooWide: 0,
      blind: 0,
      highest: -1,
      cycle: 0,
      fewestBits: Infinity,
      mostBits: 0,
    };
    for (let cycle = 0; cycle < cycles; cycle++) {
      const set = setOf[cycle * cones.length + cone] as number;
      const score = set > 0 ? (scores[set] as number) : -1;
      if (score > found.highest) [found.highest, found.cycle] = [score, cycle];
      if (score > (byCycle[cycle] as number)) byCycle[cycle] = score;
      if (!set) found.blind++;
      else if (score > threshold) found.leaking++;
      else if (set < 0 || areSparse[set]) {
        const bits = set < 0 ? -set : widthOf(plan, set);
        found.tooWide++;
        if (set < 0) found.pastLimit++;
        found.fewestBits = Math.min(found.fewestBits, bits);
        found.mostBits = Math.max(found.mostBits, bits);
      }
    }
    return found;
  });

  const bySignal = new Map<string, SignalFinding>();
  netNames.forEach((name, net) => {
    const { signal } = name;
    const { highest, cycle, fewestBits, mostBits, ...counts } = at(byCone, at(coneOf, net));
    const found = bySignal.get(signal) ?? { signal, leaking: 0, pastLimit: 0, tooWide: 0 };
    bySignal.set(signal, found);
    for (const kind of ['leaking', 'pastLimit', 'tooWide'] as const) found[kind] += counts[kind];
    const lead = highest - (found.worst?.minusLog10P ?? -1);
    if (lead > 0 || (!lead && found.worst?.feeds && !name.feeds))
      found.worst = { ...name, cycle, minusLog10P: highest };
    const [fewest = Infinity, most = 0] = found.untestedBits ?? [];
    if (mostBits) found.untestedBits = [Math.min(fewest, fewestBits), Math.max(most, mostBits)];
  });

  const signals = sort(bySignal.values(), ({ worst }) => -(worst?.minusLog10P ?? -1));
  const total = (kind: keyof Counts): number => sum(signals, (found) => found[kind]);
  const minusLog10P = max(byCycle) ?? 0;
  const telling = mostTelling(
    plan,
    parts.flatMap(({ highest }) => highest),
    threshold,
  );
  return {
    ...{ traces, tests, threshold, minusLog10P, byCycle, signals },
    ...{ leaking: total('leaking'), pastLimit: total('pastLimit'), tooWide: total('tooWide') },
    probes: (netNames.length + unreached) * cycles,
    blind: unreached * cycles + sum(coneOf, (cone) => at(byCone, cone).blind),
    leaks: minusLog10P > threshold,
    worst: telling && culpritOf(plan, telling, transitions),
  };
}
