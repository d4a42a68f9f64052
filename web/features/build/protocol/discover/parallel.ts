// Finds the protocol of a core that takes a whole key and block.
import type { CipherModel } from '../../../../ciphers/cipher';
import { at, range } from '../../../../lib/arrays';
import { mask } from '../../../../lib/bits';
import { type Clues, likeliest } from '../clues';
import type { Found } from '../found';
import { wordsOf } from '../language/layout';
import { type Drive, type Place, placeOf, widthOf } from '../language/protocol';
import { keyPlaces, type Layout } from './answers';
import type { Bench } from './bench';
import { protocolOf } from './compose';
import { awake, fullLead, type Guess, guessesOf, offering, opening, samplesFor } from './guesses';
import { isNamed, namedLevel } from './names';
import { bestOf, doneFlags, guessesAtOnce, observe, scores, type Sighting, works } from './observe';
import { type Pace, paceOf } from './pace';
import type { Strobe } from './resets';
import { isReversible, type Wiring } from './wirings';

/** Most cores are done within the first. Each is tried only if none has finished by the one before. */
const horizons = [160, 1200, 10_000];
/** For each horizon, in evaluations of a gate. Small cores are held to fewer cycles than that allows. */
const work = 5e8;
const mostCycles = 6000;
const mostRivals = 4;

function search(bench: Bench, guesses: Guess[], clues: Clues): Sighting[] {
  const affordable = bench.cyclesFor(work);
  let sightings: Sighting[] = [];
  for (const horizon of bench.pins.clock ? horizons : [1]) {
    const cycles = Math.min(horizon, affordable, bench.mostCycles);
    const batches = wordsOf(guesses, guessesAtOnce).slice(
      0,
      Math.max(1, Math.min(affordable, mostCycles) / cycles),
    );
    sightings = [];
    for (const batch of batches) {
      sightings.push(...observe(bench, batch, cycles, clues));
      if (sightings.some(({ layout }) => layout)) return sightings;
    }
    if (cycles < horizon || sightings.some(works)) break;
  }
  return sightings;
}

/** Of those that do equally well for one block, the first that also takes a second. */
function choose(bench: Bench, sightings: Sighting[]): [Sighting, Pace] {
  const best = bestOf(sightings);
  const restarts = ({ start, reset }: Guess): boolean => !start || start.port === reset?.port;
  const rivals = sightings
    .filter(
      ({ score, guess }) => score === best.score && (restarts(best.guess) || !restarts(guess)),
    )
    .filter(({ values }) => values[0] === best.values[0])
    .slice(0, mostRivals);
  let first: Pace | undefined;
  for (const rival of rivals) {
    const pace = paceOf(bench, rival);
    if (pace.interval !== undefined) return [rival, pace];
    first ??= pace;
  }
  return [best, first ?? paceOf(bench, best)];
}

/** The input that turns the core round, and what it does then. */
function turnOf(
  bench: Bench,
  seen: Sighting,
  clues: Clues,
): { direction?: Drive; other?: Sighting; untried?: Strobe; ignored?: string } {
  const { guess, answer, latency = 0 } = seen;
  const ports = Object.keys(guess.constants)
    .filter((port) => bench.pins.inputs.get(port) === 1)
    .slice(0, guessesAtOnce);
  if (!ports.length) return {};
  const flipped = ports.map((port) => ({
    ...guess,
    constants: { ...guess.constants, [port]: 1n - (guess.constants[port] ?? 0n) },
  }));
  const others = observe(
    bench,
    flipped,
    bench.pins.clock ? Math.min(4 * latency + 100, bench.mostCycles) : 1,
    clues,
  );
  const reverses = (other: Sighting): boolean =>
    other.answer !== undefined &&
    other.answer.cipher === answer?.cipher &&
    other.answer.decrypt !== answer.decrypt;
  // One direction may be wrong, and then only its name tells. A bare `mode` could mean anything.
  function seemsTo(other: Sighting, index: number): boolean {
    const port = at(ports, index);
    if (other.values[0] === seen.values[0] || other.answer || isNamed(port, 'start')) return false;
    if (isNamed(port, 'decrypt')) return true;
    return (
      works(other) && (isNamed(port, 'encrypt') || (isNamed(port, 'direction') && clues.decrypts))
    );
  }
  const index = others.some(reverses) ? others.findIndex(reverses) : others.findIndex(seemsTo);
  const [port, other] = [ports[index], others[index]];
  if (!port || !other) {
    const odd = ports.find((each, place) => {
      const flip = at(others, place);
      return (
        !isNamed(each, 'start', 'load') &&
        works(flip) &&
        !flip.answer &&
        flip.values[0] !== seen.values[0]
      );
    });
    const ignored = ports.find(
      (each, place) =>
        isNamed(each, 'encrypt', 'decrypt') &&
        !isNamed(each, 'start', 'load', 'valid', 'ready') &&
        at(others, place).values[0] === seen.values[0],
    );
    if (!answer) return {};
    return {
      ignored,
      untried: odd ? { port: odd, level: Number(!guess.constants[odd]) } : undefined,
    };
  }
  const encryptsAt = answer
    ? Number(guess.constants[port]) ^ Number(answer.decrypt)
    : namedLevel(port) ^ Number(!isNamed(port, 'encrypt'));
  return { direction: { to: placeOf(port), value: encryptsAt ? 'encrypt' : 'decrypt' }, other };
}

/** For a wrong core: where each cipher's key would go, judged by the bits of the port that are heard. */
function keysHeard(
  bench: Bench,
  { guess, result, latency, steady, values }: Sighting,
): Map<CipherModel, Place> {
  const { pins } = bench;
  const { key, ciphers } = guess.wiring;
  const width = widthOf(key, pins);
  const exact = ciphers.filter(({ keyBits }) => keyBits === width);
  const places = new Map(exact.map((cipher) => [cipher, key]));
  const [sample] = samplesFor(guess.wiring, pins);
  let heard: number[] = [];
  if (exact.length < ciphers.length && latency !== undefined && steady) {
    const bytes = range(Math.min(width >> 3, 128)).map((byte) => 8 * byte);
    const time = awake(guess) + fullLead(guess) + latency;
    const scripts = bytes.map((bit) => [
      ...opening(guess),
      ...offering(
        guess,
        { ...sample, key: sample.key ^ (mask(8) << BigInt(bit)) },
        awake(guess),
        fullLead(guess),
      ),
    ]);
    const trace = bench.play(scripts, time + 1);
    heard = bytes.filter((_, lane) => trace.value(result, lane, time) !== values[0]);
  }
  const narrower = new Map<CipherModel, Place>();
  for (const cipher of ciphers.filter((each) => !exact.includes(each))) {
    const parts = keyPlaces(key, cipher, pins);
    const part = parts.find(
      ([slice]) => String(slice?.span) === String([(heard.at(-1) ?? 0) + 7, heard[0]]),
    );
    const place = part ?? (exact.length ? undefined : parts[1]);
    if (place) (part && Object.keys(guess.constants).length ? narrower : places).set(cipher, place);
  }
  // With a spare input to choose the key's length, a part that alone is heard is the key.
  return narrower.size ? narrower : places;
}

export function discoverParallel(
  bench: Bench,
  wirings: Wiring[],
  resets: Strobe[],
  clues: Clues,
): Found[] {
  const { pins } = bench;
  const [seen, ownPace] = choose(bench, search(bench, guessesOf(wirings, pins, resets), clues));
  const { guess, answer } = seen;
  const { direction: turn, other, untried, ignored } = turnOf(bench, seen, clues);
  const paces = [ownPace, ...(other ? [paceOf(bench, other)] : [])];
  const rests = paces.map(
    ({ interval }, index) => (interval ?? Infinity) - ((index ? other : seen)?.latency ?? 0),
  );
  const pace: Pace = {
    ...at(paces, rests.indexOf(Math.max(...rests))),
    lead: Math.max(...paces.map(({ lead }) => lead)),
    keyPhase: paces.every(({ keyPhase }) => keyPhase),
    stale: paces.some(({ stale }) => stale),
  };
  if (pace.interval !== undefined)
    pace.interval = Math.max(1, Math.max(...rests) + (seen.latency ?? 0));

  function found(
    cipher: CipherModel,
    layout: Layout,
    direction = turn,
    result = seen.result,
  ): Found {
    // A core that runs on and has no flag is taken to load in one cycle and do a round in each.
    const latency = seen.latency ?? cipher.rounds + 1;
    return {
      cipher,
      protocol: protocolOf({ ...seen, result }, { latency, layout, pace, direction }, pins),
      untried,
      ignored,
      confirmed: seen.layout !== undefined,
      cycles: pace.lead + Math.max(latency, other?.latency ?? 0) + 1,
      ...(seen.layout && answer?.fixedKey !== undefined && { fixedKey: answer.fixedKey }),
      ...(answer?.decrypt && !direction && { onlyDecrypts: true }),
    };
  }
  if (answer && seen.layout) {
    const { order, keyOrder } = seen.layout;
    if (answer.fixedKey !== undefined || String(order) === String(keyOrder))
      return [found(answer.cipher, seen.layout)];
    if (
      String(order) === 'words' &&
      !keyOrder.length &&
      [guess.wiring.block, seen.result].every(isReversible)
    ) {
      const turned = { ...seen.layout, block: seen.layout.block.toReversed(), order: [] };
      return [found(answer.cipher, turned, turn, seen.result.toReversed())];
    }
    // One order on all ports is a convention. Two are a slip, which the verdict is to find.
    const plain = { ...seen.layout, order: [], keyOrder: [] };
    return [{ ...found(answer.cipher, plain), confirmed: false }];
  }

  const { key, block } = guess.wiring;
  const isKeyed = key.length > 0 && key.every(({ port }) => isNamed(port, 'key'));
  const named = guess.wiring.ciphers.some(clues.mentions);
  // Wide ports alone make no cipher: a multiplier has them too.
  const isHunch = !(isKeyed || named || answer);
  if (!key.length || (isHunch && seen.score < 2 * scores.hears && !doneFlags(bench.flags).named))
    return [];
  const places = keysHeard(bench, seen);
  const ciphers = likeliest([...places.keys()], clues, seen.latency);
  const certain =
    seen.score >= scores.answers ? ciphers.filter((cipher) => cipher === answer?.cipher) : [];
  const guesses = (direction?: Drive): Found[] =>
    (certain.length ? certain : ciphers).map((cipher) =>
      found(cipher, { key: places.get(cipher) ?? key, keyOrder: [], block, order: [] }, direction),
    );
  // With no known answer, nothing but a name says which way the direction input points.
  const otherWay =
    turn && !answer
      ? guesses({ ...turn, value: turn.value === 'encrypt' ? 'decrypt' : 'encrypt' })
      : [];
  // Nor does anything else tell a key from a block of the same width.
  const mayBeSwapped = !isKeyed && widthOf(key, pins) === widthOf(block, pins);
  const swapped = ciphers
    .filter(({ keyBits, blockBits }) => mayBeSwapped && keyBits === blockBits)
    .map((cipher) => found(cipher, { key: block, keyOrder: [], block: key, order: [] }));
  return [...guesses(turn), ...otherWay.slice(0, 1), ...swapped].map((each) => ({
    ...each,
    isHunch,
  }));
}
