// Finds the protocol of a simple serial core. Only a known answer can tell, so the core must be right.
import type { CipherModel } from '../../../../ciphers/cipher';
import { netWords } from '../../../../engine/gates/compile';
import { laneCount } from '../../../../engine/gates/lanes';
import { at, range } from '../../../../lib/arrays';
import { adapt, lengthOf, portsUnder } from '../adapter/adapter';
import type { Clues } from '../clues';
import type { Found } from '../found';
import { digitsOf, numberOf, operandBits, wordsOf } from '../language/layout';
import {
  type Drive,
  type Pins,
  placeOf,
  type Protocol,
  type Step,
  stepOf,
  widthOf,
} from '../language/protocol';
import { type Sample, samplesOf } from '../samples';
import { cyclesIn, runTrains } from '../trial';
import type { Bench, Script, Trace } from './bench';
import { driving, waiting, whenOn } from './compose';
import { pulse } from './guesses';
import { isNamed, namedLevel } from './names';
import { doneFlags } from './observe';
import { type Plan, plansOf, protocolWith, type Streams, streamsOf } from './plans';
import type { Strobe } from './resets';

const mostSizes = 3;
/** For each size, in evaluations of a gate. */
const work = 6e7;
const mostPlans = 8 * laneCount;
const mostHits = 6;

/** A plan under which a right result came, with the steps that take it. */
interface Hit {
  plan: Plan;
  taking: Step[];
  fixedKey?: bigint;
}

/** Gives the cycle after the loading too. `words` keeps what all lanes share. */
function scriptOf(
  streams: Streams,
  plan: Plan,
  pins: Pins,
  cipher: CipherModel,
  sample: Sample,
  words: Map<Drive, bigint[]>,
): [Script, number] {
  function wordsFor(drive: Drive): bigint[] {
    const { to, value, first } = drive;
    if (typeof value !== 'object') return [typeof value === 'bigint' ? value : 0n];
    const digits = digitsOf(
      sample[value.kind],
      value.kind === 'key' ? cipher.keyBits : cipher.blockBits,
    );
    const known =
      words.get(drive) ??
      wordsOf(operandBits(digits, value, cipher), widthOf(to, pins), first).map(numberOf);
    words.set(drive, known);
    return known;
  }
  const script: Script = streams.reset ? pulse(streams.reset, 0) : [];
  const set = (cycle: number, drives: Drive[]): void => {
    for (const drive of drives)
      wordsFor(drive).forEach((word, index) => script.push([cycle + index, drive.to, word]));
  };
  set(0, streams.always);
  let cycle = 1;
  for (const step of plan.loading) {
    set(cycle, step.drives);
    const length = Math.max(...step.drives.map((drive) => wordsFor(drive).length));
    for (const drive of step.drives)
      script.push([cycle + (drive.first ? wordsFor(drive).length : length), drive.to, 0n]);
    cycle += length;
  }
  set(cycle, plan.running);
  return [script, cycle];
}

/** By a flag that comes with the first word or just before it, or else at a fixed time. */
function takingOf(
  trace: Trace,
  flags: string[],
  lane: number,
  { running, first }: Plan,
  result: string,
  [start, cycle, words]: [number, number, number],
): Step[] {
  const take = { from: placeOf(result), order: [], ...(words > 1 && { first }) };
  for (const done of doneFlags(flags.filter((flag) => flag !== result)).strobes) {
    const levelAt = trace.levels(done.port, lane);
    const isOn = (offset: number): boolean => levelAt(cycle + offset) === done.level;
    if (isOn(0) && !isOn(-1))
      return [stepOf({ drives: running, take, guard: whenOn(done, !range(words).every(isOn)) })];
    if (isOn(-1) && !isOn(-2)) {
      const wait = stepOf({
        drives: running,
        guard: whenOn(done),
        ...(!running.length && { cycles: 1 }),
      });
      return [wait, stepOf({ drives: running, take })];
    }
  }
  return [
    ...waiting(cycle - start).map((step) => ({ ...step, drives: running })),
    stepOf({ drives: running, take }),
  ];
}

function hitsOf(bench: Bench, streams: Streams, cipher: CipherModel, clues: Clues): Hit[] {
  const { pins } = bench;
  const [sample] = samplesOf(cipher);
  const words = cipher.blockBits / (pins.inputs.get(streams.block) ?? 1);
  const cycles = Math.min(
    (cipher.rounds + 8) * words + 200,
    bench.mostCycles,
    bench.cyclesFor(work),
  );
  const plans = plansOf(streams, pins, cipher).slice(
    0,
    Math.min(mostPlans, laneCount * Math.floor(bench.cyclesFor(work) / cycles)),
  );
  // A core that has an input for its key is wrong if it does not hear it.
  const keys = [undefined, ...(streams.key === streams.block ? clues.fixedKeys(cipher) : [])];
  const known = new Map<Drive, bigint[]>();
  const hits: Hit[] = [];
  for (const batch of wordsOf(plans, laneCount)) {
    const scripts = batch.map((plan) => scriptOf(streams, plan, pins, cipher, sample, known));
    const trace = bench.play(
      scripts.map(([script]) => script),
      cycles,
    );
    const found = new Map<number, Hit>();
    for (const fixedKey of keys) {
      const answer = digitsOf(
        cipher.crypt(fixedKey ?? sample.key, sample.block, false),
        cipher.blockBits,
      );
      for (const result of streams.results.slice(0, 2)) {
        const offsets = trace.offsetsOf(placeOf(result));
        const count = cipher.blockBits / offsets.length;
        const stream = range(count).flatMap((word) =>
          offsets.map((offset) => offset + word * trace.stride),
        );
        for (const first of ['lowest', 'highest'] as const) {
          const digits = wordsOf(answer, offsets.length, first).flat();
          for (const [lane, cycle] of trace.firstShowing(
            stream,
            digits,
            netWords,
            (each) => scripts[each]?.[1] ?? Infinity,
          )) {
            const plan = at(batch, lane);
            const taking = takingOf(trace, bench.flags, lane, { ...plan, first }, result, [
              at(scripts, lane)[1],
              cycle,
              count,
            ]);
            if (!found.has(lane)) found.set(lane, { plan, taking, fixedKey });
          }
        }
      }
    }
    hits.push(...[...found].sort(([a], [b]) => a - b).map(([, hit]) => hit));
    // A plan that misses the key may give the answer for a key of zeros.
    const keyed = hits.filter(({ fixedKey }) => fixedKey === undefined);
    if (keyed.length) return keyed;
  }
  return hits;
}

/** What else a second block may need: to wait for `ready`, a rest, or a reset. */
function variantsOf({ plan, taking }: Hit, streams: Streams, bench: Bench): Protocol[] {
  const ready = bench.flags.find((flag) => isNamed(flag, 'ready') && !isNamed(flag, 'output'));
  const guard = ready ? whenOn({ port: ready, level: namedLevel(ready) }) : [];
  const steps = [...plan.loading, ...taking];
  return [
    ...(ready ? [[...plan.loading.map((step) => ({ ...step, guard })), ...taking]] : []),
    ...[0, 1, 4].map((rest) => [...steps, ...waiting(rest)]),
    ...(streams.reset ? [[...steps, stepOf({ drives: [driving(streams.reset)] })]] : []),
  ].map((block) => protocolWith(streams, bench.pins, block));
}

/** The likeliest ciphers that the text names, and whose state the core can hold. */
export const serialCiphers = ({ circuit }: Bench, { ciphers, mentions }: Clues): CipherModel[] =>
  ciphers
    .filter((cipher) => mentions(cipher) && cipher.blockBits <= circuit.flipFlops.length)
    .slice(0, mostSizes);

export function discoverSerial(bench: Bench, resets: Strobe[], clues: Clues): Found[] {
  for (const cipher of serialCiphers(bench, clues)) {
    const streams = streamsOf(bench.pins, cipher, resets);
    const hits = streams ? hitsOf(bench, streams, cipher, clues).slice(0, mostHits) : [];
    const variants = hits.flatMap((hit) =>
      (streams ? variantsOf(hit, streams, bench) : []).map((protocol) => ({
        protocol,
        fixedKey: hit.fixedKey,
      })),
    );
    let fallback: Found | undefined;
    for (const { protocol, fixedKey } of variants) {
      const train = samplesOf(cipher).map((sample) => ({ ...sample, key: fixedKey ?? sample.key }));
      const planned = protocol.block.reduce(
        (sum, step) => sum + lengthOf(step, bench.pins, cipher),
        0,
      );
      const setting = {
        circuit: adapt(bench.circuit, cipher, protocol),
        cipher,
        ports: portsUnder(protocol, bench.pins, cipher),
      };
      const outcomes = runTrains({ ...setting, cycles: planned * cipher.rounds }, [train]);
      const rights = train.map(
        ({ key, block }, index) => outcomes[0]?.[index]?.result === cipher.crypt(key, block, false),
      );
      const found = {
        cipher,
        protocol,
        confirmed: true,
        cycles: cyclesIn(outcomes),
        ...(fixedKey !== undefined && { fixedKey }),
      };
      if (rights.every(Boolean)) return [found];
      if (rights[0]) fallback ??= found;
    }
    if (fallback) return [fallback];
  }
  return [];
}
