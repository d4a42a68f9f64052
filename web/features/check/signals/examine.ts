// Has the matcher judge one run of a core, by the signals that show it.
import { extent, greatest, least, max, min } from 'd3-array';
import { type CipherModel, wordOf } from '../../../ciphers/cipher';
import { at } from '../../../lib/arrays';
import { judgement } from '../blame/judge';
import { computedHits, entryOf } from '../match/follow';
import type { Series } from '../match/series';
import { Reference } from '../model/reference';
import { roundKeyBits, type Run } from '../model/tracks';
import { isWrong, type Verdict } from '../verdict';
import type { Candidate } from './candidates';
import type { Finder } from './finder';
import {
  beatOf,
  bestLanes,
  dueIn,
  heldUntil,
  type Lane,
  lanesOf,
  lastEntryOf,
  type Point,
  remainingIn,
  sequelOf,
} from './lanes';
import { resetsIn } from './serialViews';
import { type View, Window } from './signals';

/** A run, and where its key and block come in. */
export interface Start {
  cipher: CipherModel;
  run: Run;
  key: Candidate;
  block: Candidate;
  /** Whether the signals show its result. */
  finished: boolean;
}

/** A lane, and what it shows after its right values, if it leaves the model. */
export interface Witness extends Lane {
  wrong: Point[];
}

export interface Examination {
  verdict: Verdict;
  reference: Reference;
  /** That of a core with the verdict's mistakes. */
  suspected?: Reference;
  window: Window;
  /** Those that leave the model come first, led by the one that leaves it soonest. */
  witnesses: Witness[];
  /** For how many values the run goes on wrongly, and how many it had left. */
  astray: { shown: number; due: number };
}

const isComputed = ({ course }: Lane): boolean => computedHits(course) > 0;

/** Gives a lane its values up to whatever ends a run: a reset, a new input, or a gap in the dump. */
function witnessIn(
  window: Window,
  source: Candidate,
  { cipher }: Reference,
  lanes: Lane[],
  beat?: number,
): (lane: Lane) => Witness {
  const words = lanes[0]?.course.track.part === 'key' ? cipher.keyWords : cipher.blockWords;
  const port = source.view && window.trace(source.view);
  const onPort = port?.values.flatMap((value) => value ?? []) ?? [];
  const inputs = new Set<bigint | undefined>([
    0n,
    ...onPort,
    ...onPort.flatMap((value) => words.map((word) => wordOf(value, word))),
  ]);
  // When the register takes its next input, the logic behind it moves on to that too.
  const given = new Set<bigint | undefined>(onPort);
  const loads = lanes
    .filter(
      ({ members, course }) =>
        members.length === 1 && !course.track.piece && computedHits(course) > 2,
    )
    .flatMap(({ right }) => {
      const last = at(right, right.length - 1);
      const { cycles, values } = window.trace(last.view);
      return cycles.filter((cycle, index) => cycle > last.cycle && given.has(values[index]));
    });
  const cuts = [...resetsIn(window), ...window.signals.gaps, ...loads];
  return (lane) => {
    // Many cores load during their reset.
    const start = heldUntil(window, at(lane.right, 0));
    // The last cycle of a dump may be written only in part.
    const cut = min(cuts.filter((cycle) => cycle > start)) ?? window.signals.cycles - 1;
    const isPort = at(lane.members, 0).name === source.view?.name && !isComputed(lane);
    const sequel = isPort && lane.members.length === 1 ? [] : sequelOf(lane, window, beat);
    const end = sequel.findIndex(({ value, cycle }) => inputs.has(value) || cycle >= cut);
    const wrong = end < 0 ? sequel : sequel.slice(0, end);
    // A module of one round, under test, also has a right state and then others: one for each input.
    const [from = 0, to = 0] = extent(wrong, ({ cycle }) => cycle);
    const fed = (port?.cycles ?? []).filter((cycle) => cycle >= from && cycle <= to).length;
    const isFed =
      lane.members.length === 1 &&
      computedHits(lane.course) < 2 &&
      fed > Math.max(1, wrong.length / 2);
    return { ...lane, wrong: isFed ? [] : wrong };
  };
}

const asRight = (lane: Lane): Witness => ({ ...lane, wrong: [] });
const meritOf = ({ right, wrong }: Witness): number =>
  (wrong.length ? 1000 + Math.min(wrong.length, 4) : 0) + 5 * right.length;

/** A lane that lacks a value is wrong only if no other shows a later one. Words count if no whole state shows as much. */
function stateWitnesses(lanes: Lane[], witness: (lane: Lane) => Witness): Witness[] {
  const reach = (some: Lane[]): number => max(some, (lane) => lastEntryOf(lane).step) ?? -1;
  const wholes = lanes.filter(({ course }) => !course.track.piece);
  const pieces = lanes.filter(({ course }) => course.track.piece);
  function among(chosen: Lane[]): Witness[] {
    const latest = max(chosen.filter(isComputed), (lane) => lastEntryOf(lane).time) ?? 0;
    return bestLanes(
      chosen.map((lane) => ((dueIn(lane)?.time ?? -1) >= latest ? witness(lane) : asRight(lane))),
      meritOf,
    );
  }
  // A word may stay right for a round or two after its state has gone wrong.
  const whole = among(wholes);
  const lead = whole.some(({ wrong }) => wrong.length) ? 3 : 1;
  return reach(pieces) > reach(wholes) + lead ? among(pieces) : whole;
}

/**
 * A schedule that only moves bits can be wrong in one round and right again later. If a key is
 * missing just where the state goes wrong, the keys after it prove nothing.
 */
function upToWrongKey(lanes: Lane[], step: number): Lane[] {
  const leaves = ({ course: { left, track, firm } }: Lane): boolean =>
    firm && !track.piece && !track.back && track.entries[left?.index ?? -1]?.step === step;
  const shows = ({ course }: Lane): boolean =>
    !course.track.piece && course.hits.some((hit) => entryOf(course, hit).step === step);
  if (!lanes.some(leaves) || lanes.some(shows)) return lanes;
  return lanes.flatMap(({ members, course, right }) => {
    if (course.track.back) return { members, course, right };
    const hits = course.hits.filter((hit) => entryOf(course, hit).step < step);
    const kept = right.slice(0, hits.length);
    return hits.length ? { members, course: { ...course, hits }, right: kept } : [];
  });
}

/** Right states prove the keys before them. */
function keyWitnesses(all: Lane[], states: Witness[], witness: (lane: Lane) => Witness): Witness[] {
  const isWhole = ({ course }: Lane): boolean =>
    course.track.kind === 'states' && !course.track.piece;
  const proved =
    max(
      states.filter(states.some(isWhole) ? isWhole : () => true),
      (lane) => lastEntryOf(lane).step - Number(!isWhole(lane)),
    ) ?? -1;
  const isAstray = states.some(({ wrong }) => wrong.length);
  const lanes = isAstray ? upToWrongKey(all, proved + 1) : all;
  const wholes = lanes.filter(({ course }) => !course.track.piece);
  const chosen = wholes.some(isComputed) || !lanes.some(isComputed) ? wholes : lanes;
  const witnesses = chosen.map((lane) => {
    const { back } = lane.course.track;
    const reach =
      max(
        chosen.filter(({ course }) => course.track.back === back),
        (each) => lastEntryOf(each).step,
      ) ?? 0;
    const due = dueIn(lane)?.step ?? -1;
    // A key that is only shown again is no schedule, unless the state goes wrong just where its next key is due.
    const counts = lane.right.length > 2 || (due === proved + 1 && isAstray);
    return counts && due > reach && (back ? proved < 0 : due > proved)
      ? witness(lane)
      : asRight(lane);
  });
  return bestLanes(witnesses, meritOf).filter((each) => each.wrong.length || isComputed(each));
}

export const outputSeries = ({ blockBits: bits }: CipherModel, result: Point): Series => ({
  name: result.view.name,
  bits,
  observations: [result],
  claim: 'output',
});

export function seriesOf({ right, wrong, course }: Witness): Series {
  const { name, bits } = (wrong[0] ?? at(right, right.length - 1)).view;
  const { kind } = course.track;
  const claim = wrong.length && (kind === 'states' || kind === 'keys') ? kind : undefined;
  return { name, bits, observations: [...right, ...wrong], claim, incidental: true };
}

/**
 * `keysFrom` is where its key schedule may start, and `to` where it has surely ended. `result` is
 * what the core presents as the result, if that is not the right one.
 */
export function examine(
  finder: Finder,
  found: Start,
  [keysFrom, to]: [number, number],
  result?: Point,
): Examination {
  const { cipher, run, block, key, finished } = found;
  const reference = new Reference({ cipher, runs: [run] });
  const window = new Window(finder.signals, block.cycle, to);
  const keyWindow = new Window(finder.signals, Math.min(keysFrom, block.cycle), to);
  const viewsOf = (...widths: number[]): View[] =>
    [...new Set(widths)].flatMap((bits) => finder.inner(bits).flat());
  const ofPart = (part: string, lanes: Lane[]): Lane[] =>
    lanes.filter(({ course }) => course.track.part === part);

  const stateViews = [
    ...viewsOf(cipher.blockBits, at(cipher.blockWords, 0).bits),
    ...finder.joinedFor(window, cipher, run.block),
  ];
  const keyViews = viewsOf(cipher.keyBits, roundKeyBits(cipher), at(cipher.roundKeyWords, 0).bits);
  const stateLanes = ofPart('state', lanesOf(reference, window, stateViews));
  const keyLanes = ofPart('key', lanesOf(reference, keyWindow, keyViews));
  const longest = (lanes: Lane[]): Lane | undefined =>
    greatest(
      lanes.filter((lane) => beatOf(lane) !== undefined),
      ({ right }) => right.length,
    );
  // Keys that are made beforehand have a pace of their own.
  const alongside = keyLanes.filter(({ right }) => at(right, right.length - 1).cycle > block.cycle);
  const pacer = longest(stateLanes) ?? longest(alongside);
  const beat = pacer && beatOf(pacer);

  const states = stateWitnesses(
    stateLanes,
    finished ? asRight : witnessIn(window, block, reference, stateLanes, beat),
  );
  const keys = keyWitnesses(
    keyLanes,
    states,
    finished ? asRight : witnessIn(keyWindow, key, reference, keyLanes, beat),
  );
  let all = [...states.filter((each) => each.wrong.length || isComputed(each)), ...keys];
  let { verdict, suspected } = judgement(reference, all.map(seriesOf));
  // A core that stops early leaves its registers as they are, which is no fault of theirs.
  if (result && verdict.verdict !== 'wrong') {
    all = all.filter(isComputed).map(asRight);
    const output = outputSeries(cipher, result);
    ({ verdict, suspected } = judgement(reference, [...all.map(seriesOf), output]));
  }
  const leaving = all.filter(({ wrong }) => wrong.length);
  const faulty = verdict.lists.flatMap(({ rows }) => {
    const row = rows.find(isWrong);
    return leaving.filter(({ wrong }) => wrong.some(({ place }) => place === row?.place));
  });
  const blamed = least(faulty, ({ wrong }) => at(wrong, 0).cycle);
  const lengthOf = ({ wrong }: Witness): number => new Set(wrong.map(({ value }) => value)).size;
  const furthest = greatest(leaving, (each) => lengthOf(each) - remainingIn(each));
  return {
    verdict,
    reference,
    suspected,
    window: keyWindow,
    witnesses: [...new Set([...(blamed ? [blamed] : []), ...leaving, ...all])],
    astray: { shown: furthest ? lengthOf(furthest) : 0, due: furthest ? remainingIn(furthest) : 0 },
  };
}
