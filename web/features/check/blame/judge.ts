// From series to a verdict: whether they are right, where they first go wrong, and why.
import { max } from 'd3-array';
import { factsOf } from '../../../ciphers/cipher';
import { at } from '../../../lib/arrays';
import { count, inWords } from '../../../lib/text';
import { type Doubt, type Evidence, showsResult, weigh } from '../match/evidence';
import { entryOf, lastHit } from '../match/follow';
import { type Observation, type Place, placeText } from '../match/series';
import { Reference, type Subject } from '../model/reference';
import { roundKeyBits } from '../model/tracks';
import { type FirstWrong, isWrong, type List, type Verdict } from '../verdict';
import { explain, type Explanation, seriesFor, type Source } from './explain';
import { lastStep, listsOf, stepPhrase } from './lists';

/** The stage is to blame only if the value that goes into it was shown, and is right. */
function firstWrongOf(
  { cipher }: Reference,
  { faults: [fault], matches }: Evidence,
): FirstWrong | undefined {
  if (!fault?.placed || fault.track.kind === 'output') return undefined;
  const { step, stage } = at(fault.track.entries, fault.index);
  const isShown = matches
    .flatMap(({ courses }) => courses)
    .some((course) => course.hits.some((hit) => entryOf(course, hit).value === stage?.before));
  return {
    part: fault.track.part,
    step: Math.min(step, lastStep(cipher)),
    stage: isShown ? stage?.name : undefined,
  };
}

function adviceOnFault({ faults, matches }: Evidence, step: number, lists: List[]): string {
  const { match, seen, track } = at(faults, 0);
  const isBeside = ({ value, place }: Observation, key: bigint, beside: Place): boolean =>
    value === key && 'line' in place && placeText(place) === placeText(beside);
  const { value, place } = at(match.seen, seen);
  if (value === undefined)
    return 'If your simulator shows x, z or U, look for a register that is never loaded, or a port that is not connected.';
  if (track.part === 'key') return 'Look in the key schedule.';
  if (track.kind === 'output') {
    return lists.some(({ kind }) => kind === 'states')
      ? 'The states are right, so look at what happens after the last of them.'
      : 'Show the state after each round to find the first that goes wrong.';
  }
  if (track.back) return 'The way there is right, so look at how the rounds are undone.';
  const keys = lists.flatMap(({ kind, rows }) =>
    kind === 'keys' || kind === 'register' ? rows : [],
  );
  const late = lists
    .filter(({ kind }) => kind === 'keys')
    .flatMap(({ rows }) => rows)
    .find(
      (row) =>
        row.step === step - 1 &&
        matches.some(({ series }) =>
          series.observations.some((each) => isBeside(each, row.value, place)),
        ),
    );
  if (late)
    return `The key ${placeText(place)} is ${late.title}, so the keys may reach the rounds too late.`;
  return keys.some((row) => row.step >= step && !isWrong(row))
    ? 'The key of that round is right, so look in the round function.'
    : 'Show the round keys too, to tell the key schedule from the round function.';
}

function doubtText(doubts: Doubt[]): string {
  const places = [...new Set(doubts.map(({ observation }) => placeText(observation.place)))];
  const names = [...new Set(doubts.map(({ series }) => series.name))].filter(Boolean).slice(0, 3);
  const labelled = names.length ? ` (${inWords(names)})` : '';
  return `${count(doubts.length, 'value')}${labelled} ${doubts.length > 1 ? 'are' : 'is'} not the model’s${places.length > 1 ? ', the first' : ','} ${places[0]}.`;
}

export const whatToShow = ({ cipher }: Subject): string =>
  `Show the key, the block, and on each line a round’s number and its state, as in “round 3: state = …”. ` +
  `A state or an output has ${cipher.blockBits / 4} hex digits, and a round key ${roundKeyBits(cipher) / 4}.`;

function verdictOf(reference: Reference, evidence: Evidence, explanation?: Explanation): Verdict {
  const { cipher, runs } = reference;
  const { faults, doubts, agreed, finished, matches } = evidence;
  const [fault] = faults;
  const lists = listsOf(reference, evidence);
  const fromZero = !cipher.stepNames?.includes('1') || cipher.stepNames[0] === '0';
  const found = {
    cipher: factsOf(cipher),
    mistakes: explanation?.mistakes ?? [],
    lists,
    notes:
      fromZero && lists.some(({ kind }) => kind !== 'output')
        ? ['RoundScope counts this cipher’s rounds from 0.']
        : [],
  };

  if (explanation && !explanation.firstWrong)
    return {
      ...found,
      lists: [],
      verdict: 'unknown',
      headline: 'The output is right but for its order.',
      advice: 'If you meant that order, all is well.',
    };

  if (fault || explanation) {
    const seen = firstWrongOf(reference, evidence);
    const known = explanation?.firstWrong;
    const firstWrong =
      known && (known.step !== seen?.step || known.part !== seen.part) ? known : seen;
    const wrongRun = fault?.track.run ?? 0;
    const ofBlock = runs.length > 1 ? ` of block ${wrongRun + 1}` : '';
    const back = firstWrong === seen && fault?.track.back ? ' on the way back' : '';
    const from = firstWrong && ` from ${stepPhrase(cipher, firstWrong.step)}${ofBlock}${back}`;
    const headline =
      fault?.track.kind === 'output' || !from
        ? `The ${fault?.track.kind === 'output' ? 'output' : 'run'}${ofBlock} is wrong.`
        : `The ${firstWrong.part === 'key' ? 'keys are' : 'state is'} wrong${from}${firstWrong.stage ? `, at ${firstWrong.stage}` : ''}.`;
    const advice =
      fault && !explanation ? adviceOnFault(evidence, seen?.step ?? 0, lists) : undefined;
    if (!explanation && !matches.some(({ known }) => known.size))
      found.notes.unshift(
        'Nothing in it shows that it ran this key and block. If it ran others, have it print them.',
      );
    return { ...found, verdict: 'wrong', headline, advice, firstWrong, wrongRun };
  }

  if (doubts.length || !agreed) {
    const hasInputs = matches.some(({ known }) => known.size);
    const headline = agreed
      ? `Some values are right, but ${doubtText(doubts)}`
      : doubts.length
        ? `Nothing here can be called right or wrong: ${doubtText(doubts)}`
        : `There is nothing to check${hasInputs ? ' but the inputs' : ''}.`;
    return { ...found, verdict: 'unknown', headline, advice: whatToShow(reference.subject) };
  }

  const courses = matches.flatMap((match) => match.courses);
  const ends = courses.filter((course) => showsResult(course, reference));
  const ended = new Set([...finished, ...ends.map(({ track }) => track.run)]).size;
  const stop = max(courses, (course) =>
    course.track.part === 'state' && !course.track.back
      ? entryOf(course, lastHit(course)).step
      : undefined,
  );
  // A program with a round too few shows just that, and so does one that prints before each round.
  if (!ended && cipher.rounds > 3 && stop !== undefined && stop >= lastStep(cipher) - 2) {
    const headline = `It is right up to ${stepPhrase(cipher, stop)}, but the result of ${stepPhrase(cipher, lastStep(cipher))} is missing.`;
    return {
      ...found,
      verdict: 'unknown',
      headline,
      advice: 'If that is all that it computes, it stops too early. Otherwise show the output too.',
    };
  }
  const headline =
    ended > 1
      ? `All ${ended} outputs are right.`
      : ended
        ? lists.length > 1 || agreed > 1
          ? 'The output is right, and so is all that leads to it.'
          : 'The output is right.'
        : `${agreed > 1 ? 'These values are' : 'That value is'} right, as far as ${agreed > 1 ? 'they go' : 'it goes'}.`;
  return {
    ...found,
    verdict: 'right',
    headline,
    advice: ended ? undefined : 'The whole output is not among them, so show that too.',
  };
}

/** The one way to a verdict, for every source. See match/series.ts. */
export function judgement(
  reference: Reference,
  source: Source,
  several = false,
): { verdict: Verdict; suspected?: Reference } {
  const evidence = weigh(reference, seriesFor(source, reference));
  const isSuspect = evidence.faults.length || evidence.doubts.length;
  const explanation = isSuspect ? explain(reference, source, evidence, several) : undefined;
  return {
    verdict: verdictOf(reference, evidence, explanation),
    suspected: explanation?.suspected,
  };
}

export const judge = (subject: Subject | Reference, source: Source): Verdict =>
  judgement(subject instanceof Reference ? subject : new Reference(subject), source).verdict;
