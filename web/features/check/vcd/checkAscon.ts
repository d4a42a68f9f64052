// A dump of an Ascon core. Its ports may be of any kind, so only its states are followed.
import { greatest, least } from 'd3-array';
import { factsOf } from '../../../ciphers/cipher';
import { at } from '../../../lib/arrays';
import { reverseBytes, toHex } from '../../../lib/bits';
import { count } from '../../../lib/text';
import type { Given } from '../given';
import { placeText } from '../match/series';
import { asconMistakes, bigEndianKey } from '../messages/ascon/mistakes';
import { digitsOf, type Moment, type Recipe, seal, standard } from '../messages/ascon/sponge';
import { digestOf, layouts } from '../messages/ascon/states';
import { Pool, walk, type Walk } from '../messages/ascon/walk';
import { type Departure, firstWrongOf, stateList } from '../messages/lists';
import { ascon } from '../messages/schemes';
import { recipesOf } from '../messages/variations';
import type { Window } from '../signals/signals';
import type { Mistake } from '../verdict';
import { asconStatesIn, type DumpState, isLoaded } from './asconStates';
import type { DumpSignals } from './dumpSignals';
import type { DumpReport } from './report';

const mostChanges = 1_000_000;
/** So many messages that do not end are searched for a known mistake. */
const mostInquiries = 3;

interface Attempt {
  loaded: DumpState;
  pool: Pool<DumpState>;
  walked: Walk;
  right: [DumpState, Moment][];
}

function attempt(loaded: DumpState, pool: Pool<DumpState>, recipe: Recipe): Attempt {
  const walked = walk(loaded.words, pool, recipe);
  const right = walked.moments.flatMap((moment): [DumpState, Moment][] => {
    const state = pool.find(moment.words);
    return state ? [[state, moment]] : [];
  });
  return { loaded, pool, walked, right };
}

/** Loaded states that are so close are one load, seen in a register and in the wires round it. */
const mostApart = 2;

/** A nonce comes word by word, so of the loaded states in a row the last is the message's. */
function attemptsIn(states: DumpState[]): Attempt[] {
  const loads: DumpState[][] = [];
  for (const state of states.filter(
    (each) => isLoaded(each) && !(each.next && isLoaded(each.next)),
  )) {
    const last = loads.at(-1);
    if (last && state.line <= at(last, 0).line + mostApart) last.push(state);
    else loads.push([state]);
  }
  return loads.map((alike, index) => {
    const [from, to] = [at(alike, 0).line, loads[index + 1]?.[0]?.line ?? Infinity];
    const pool = new Pool(states.filter(({ line }) => line >= from && line < to));
    // Of equals, the latest is the register.
    const reach = (each: DumpState): number =>
      attempt(each, pool, { ...standard, iv: at(each.words, 0) }).right.length;
    const distinct = new Map(alike.map((each) => [digestOf(each.words), each]));
    return attempt(greatest([...distinct.values()].reverse(), reach) as DumpState, pool, standard);
  });
}

/** The right states in the signal that was loaded. Other signals hold anything between rounds. */
function inRegister({ loaded, walked: { moments } }: Attempt): [DumpState, Moment][] {
  const places = new Map(moments.map((moment) => [digestOf(moment.words), moment]));
  const right: [DumpState, Moment][] = [];
  for (
    let state: DumpState | undefined = loaded;
    state && (state === loaded || !isLoaded(state));
    state = state.next
  ) {
    const moment = places.get(digestOf(state.words));
    if (moment) right.push([state, moment]);
  }
  return right;
}

function mistakesIn({ loaded, pool, right }: Attempt): Mistake[] | undefined {
  const under = (recipe: Recipe): Attempt => attempt(loaded, pool, recipe);
  const candidates = asconMistakes(
    ({ change }) => under({ ...standard, ...change }).right.length >= right.length,
  );
  for (const { recipe, mistakes } of recipesOf(standard, candidates))
    if (recipe.iv === loaded.words[0] && walk(loaded.words, pool, recipe).message) return mistakes;
  return undefined;
}

function departureIn(each: Attempt): (Departure & { wrong: DumpState }) | undefined {
  const {
    loaded,
    walked: { moments },
  } = each;
  if (loaded.words[0] !== standard.iv) return { wrong: loaded, moment: at(moments, 0), sure: true };
  const right = inRegister(each);
  const [last, itsMoment] = right.at(-1) ?? [];
  if (!last?.next || !itsMoment) return undefined;
  const rounds = moments.filter(({ kind }) => kind === 'round' || kind === 'permutation');
  const later = rounds.filter((moment) => moments.indexOf(moment) > moments.indexOf(itsMoment));
  // A core may do several rounds in a cycle.
  const stride = rounds.indexOf(right[1]?.[1] as Moment) + 1 || 1;
  const moment = later[Math.min(stride, later.length) - 1];
  return moment && { wrong: last.next, moment, sure: false };
}

/** A reset or a new nonce changes only some words, but a round changes all five. */
function runsOn(state: DumpState | undefined, rounds: number): boolean {
  const next = state?.next;
  if (
    !next ||
    isLoaded(next) ||
    next.words.some((word, index) => !word || word === state.words[index])
  )
    return false;
  return rounds === 1 || runsOn(next, rounds - 1);
}

function showsTag(window: Window, tag: string): boolean {
  return [128, 64, 32].some((bits) => {
    const shown = new Set(
      window.signals.all
        .filter((each) => each.bits === bits)
        .flatMap((each) => window.trace(each).values),
    );
    const pieces = tag.match(new RegExp(`.{${bits / 4}}`, 'g')) ?? [];
    return pieces
      .map((piece) => BigInt(`0x${piece}`))
      .every((piece) => shown.has(piece) || shown.has(reverseBytes(piece, bits)));
  });
}

const toPrint =
  'Or have the bench print the key, nonce, data, ciphertext and tag, and check that log.';

const blank: DumpReport = {
  verdict: 'unknown',
  cipher: factsOf(ascon.cipher),
  headline: '',
  mistakes: [],
  lists: [],
  notes: [],
  rightBlocks: 0,
};

export const noAsconState: DumpReport = {
  ...blank,
  headline: `No run of ${ascon.title} was found.`,
  advice: `Check looks for its IV in a signal of 320 bits, or in five of 64 that are numbered 0 to 4. It cannot follow a core that moves its state a few bits at a time. Dump the state. ${toPrint}`,
};

function wrongReport(each: Attempt, mistakes: Mistake[] = []): DumpReport {
  const departure = departureIn(each);
  const right = inRegister(each);
  const [lastState, last] = right.at(-1) ?? [];
  const where = departure
    ? `${placeText(departure.wrong.place)}, in ${departure.wrong.signal}`
    : `after ${last?.title ?? 'loading'}, ${placeText((lastState ?? each.loaded).place)}`;
  const { isUnpadded } = each.walked;
  return {
    ...blank,
    verdict: 'wrong',
    headline: isUnpadded
      ? `The message that is loaded ${placeText(each.loaded.place)} is not padded as in ${ascon.title}.`
      : `The first state that differs from ${ascon.title} is ${where}.`,
    advice: mistakes.length
      ? undefined
      : isUnpadded
        ? 'A last block should end with the byte 01 and zeros.'
        : 'Look at what is done between the last right state and the first wrong one.',
    firstWrong: departure && firstWrongOf(departure),
    mistakes,
    lists: isUnpadded
      ? []
      : stateList({ right: departure?.sure ? [] : right, layout: at(layouts, 0) }, departure),
  };
}

/** Nothing, if no state in the dump starts with one of Ascon's IVs. */
export function checkAscon(signals: DumpSignals, given: Given): DumpReport | undefined {
  const window = signals.windowFrom(0, mostChanges);
  const attempts = attemptsIn(asconStatesIn(window));
  if (!attempts.length) return undefined;
  const ended = attempts.filter(
    ({ loaded, walked }) => walked.message && loaded.words[0] === standard.iv,
  );
  const open = attempts.filter((each) => !ended.includes(each));
  const cut =
    window.to < signals.cycles ? [`Only the first ${count(window.to, 'cycle')} were read.`] : [];
  const withNotes = (report: DumpReport, ...notes: string[]): DumpReport => ({
    ...report,
    rightBlocks: ended.length,
    notes: [...notes, ...cut],
  });

  for (const [index, each] of open.entries()) {
    const mistakes = index < mostInquiries ? mistakesIn(each) : undefined;
    const right = inRegister(each);
    const isAstray = right.length > 1 && runsOn(right.at(-1)?.[0], 3) && departureIn(each);
    if (mistakes ?? (isAstray || each.walked.isUnpadded))
      return withNotes(wrongReport(each, mistakes));
  }

  const first = least(ended, ({ loaded }) => loaded.line);
  const message = first?.walked.message;
  if (!first || !message) {
    const [state, moment] = greatest(open, ({ right }) => right.length)?.right.at(-1) ?? [];
    if (!state || !moment?.step) return withNotes(noAsconState);
    return withNotes({
      ...blank,
      headline: `The states are right up to ${moment.title}, ${placeText(state.place)}, and none goes on from there.`,
      advice: `The simulation may end too soon, or the next step may be wrong. Run one message to its end, and dump the input of the round too. ${toPrint}`,
    });
  }

  const meantKeys = [given.keyFor?.(ascon.cipher), ascon.cipher.vector?.key].map(
    (key) => key && toHex(key, 128),
  );
  const turned = digitsOf(first.loaded.words.slice(1, 3), true);
  if (meantKeys.includes(turned) && !meantKeys.includes(message.key)) {
    const headline = `The rounds are right, but the key ${turned} is loaded with the bytes of each word reversed.`;
    return withNotes({
      ...blank,
      verdict: 'wrong',
      headline,
      mistakes: [{ name: bigEndianKey.name, detail: bigEndianKey.detail }],
    });
  }
  const { text, tag } = seal(message, standard);
  const short = (digits: string): string =>
    digits ? `\`${digits.slice(0, 64)}${digits.length > 64 ? '…' : ''}\`` : 'none';
  const advice = `A dump does not say which byte of a port comes first, so compare these with what you meant and got. By its states, the first message has: key ${short(message.key)}, nonce ${short(message.nonce)}, associated data ${short(message.ad)}, plaintext ${short(message.text)}, ciphertext ${short(text)}, tag ${short(tag)}.`;
  const follow = `The states of ${ended.length > 1 ? count(ended.length, 'message') : 'one message'} follow ${ascon.title} to the end`;
  const begun = open.filter(({ right }) => right.length > 1).length;
  const notes = begun ? [`Begun and not ended: ${count(begun, 'message')}.`] : [];
  return withNotes(
    showsTag(window, tag)
      ? { ...blank, verdict: 'right', headline: `${follow}.`, advice }
      : { ...blank, headline: `${follow}, but no signal shows the first tag.`, advice },
    ...notes,
  );
}
