// What Check says of messages with tags, as plain data.
import { groups } from 'd3-array';
import { factsOf } from '../../../ciphers/cipher';
import { at } from '../../../lib/arrays';
import { count, inWords } from '../../../lib/text';
import type { AnswersReport, Difference } from '../answers/report';
import { placeText } from '../match/series';
import type { Verdict } from '../verdict';
import type { Case, Judged } from './judge';
import { departureOf, firstWrongOf, isRightList, outputLists, stateList } from './lists';
import type { Task } from './records';
import { ascon, type Variant } from './schemes';

export interface Outcome {
  judged: Judged[];
  unchecked: [record: Case, reason: string][];
  variant?: Variant;
  notes: string[];
}

const mostDigits = 192;
const cut = (digits: string): string =>
  digits.length > mostDigits ? `${digits.slice(0, mostDigits - 1)}…` : digits;

function differenceOf({ record, task, right, scheme }: Judged): Difference {
  const { text, tag = '' } = task.shown;
  const isShort = (text ?? '').length <= mostDigits - tag.length || text === right.text;
  const joined = (itsText: string, itsTag: string): string =>
    isShort
      ? (text === undefined || text.length > mostDigits - tag.length ? '' : itsText) + itsTag
      : cut(itsText);
  return {
    line: record.line,
    name: [record.count && `Count ${record.count}`, record.forged && 'right, but marked as wrong']
      .filter(Boolean)
      .join(', '),
    key: task.key,
    ...(scheme.mode !== 'cmac' && { nonce: task.nonce, ad: cut(task.ad) }),
    input: cut(task.text),
    theirs: joined(text ?? '', tag),
    right: joined(right.text, right.tag.slice(0, tag.length)),
  };
}

const traits: [string, (task: Task, size: number) => boolean][] = [
  ['with associated data', ({ ad }) => ad !== ''],
  ['without associated data', ({ ad }) => !ad],
  ['with an empty text', ({ text }) => !text],
  ['with any text', ({ text }) => text !== ''],
  ['whose text fills its last block', ({ text }, size) => text !== '' && text.length % size === 0],
  ['whose text ends inside a block', ({ text }, size) => text.length % size > 0],
  [
    'whose associated data fills its last block',
    ({ ad }, size) => ad !== '' && ad.length % size === 0,
  ],
  ['with a whole block of text or more', ({ text }, size) => text.length >= size],
  ['with a whole block of associated data or more', ({ ad }, size) => ad.length >= size],
];

/** What sets the wrong records apart, if anything simple does. */
function patternIn(judged: Judged[]): string {
  const honest = judged.filter(({ record }) => !record.forged);
  const wrong = honest.filter(({ isWrong }) => isWrong).length;
  const [trait] =
    traits.find(([, has]) =>
      honest.every(
        ({ task, scheme, isWrong }) => has(task, scheme.cipher.blockBits / 4) === isWrong,
      ),
    ) ?? [];
  return trait && wrong > 2 && wrong < honest.length ? `Exactly the records ${trait} differ. ` : '';
}

function adviceOn({ scheme, task, right, following, record }: Judged): string {
  if (record.forged) return 'Its tag is right, though the file says that it must be refused.';
  if (scheme.mode !== 'aead')
    return 'Check the cipher on one block first. Then compare the subkeys, and the last block as the cipher gets it.';
  if (following?.right.length)
    return 'Look at what is done between the last right state and the first wrong one.';
  const print =
    'Print the five words of the state after each round or phase, and Check names the first wrong one.';
  return task.shown.text && task.shown.text === right.text
    ? `The text is right, so look at its last block’s padding, and at finalisation. ${print}`
    : print;
}

function notesOn({ record, task, right, following, scheme }: Judged, isWrong: boolean): string[] {
  const { shown } = task;
  return [
    scheme.mode !== 'cmac' &&
      task.key &&
      record.ad === undefined &&
      'It shows no associated data, so that was taken to be empty.',
    task.key &&
      !task.decrypt &&
      record.plaintext === undefined &&
      'It shows no plaintext, so that was taken to be empty.',
    shown.tag &&
      shown.tag.length < right.tag.length &&
      `The tag was taken for the first ${count(shown.tag.length / 2, 'byte')} of a whole one.`,
    !isWrong && !shown.tag && right.tag && 'It shows no tag, so that is not checked.',
    following?.right.length && following.layout.note,
    isWrong &&
      following?.wrong &&
      'Rounds are numbered by their constants, so 12 rounds are 0 to 11, and 8 are 4 to 11.',
    following?.passed &&
      `Left out, as not the model’s: ${count(following.passed, 'state')} between or after right ones.`,
    !isWrong &&
      following?.wrong &&
      `The states from that ${placeText(following.wrong.place)} on are not the model’s, though the tag is right.`,
  ].filter((note) => typeof note === 'string' && note !== '') as string[];
}

/** One record, in detail. */
function verdictOn(judged: Judged, variant?: Variant): Verdict {
  const { scheme, following, isWrong, record } = judged;
  const departure = departureOf(judged, variant);
  const outputs = record.forged ? [] : outputLists(judged);
  const states = following ? stateList(following, departure) : [];
  const names = (isRight: boolean): string[] =>
    outputs.filter((list) => isRightList(list) === isRight).map(({ name }) => `the ${name}`);
  const stated = (some: string[], one: string, many: string): string =>
    `T${inWords(some).slice(1)} ${some.length > 1 || some[0] === 'the states' ? many : one} ${scheme.title}.`;
  let headline: string;
  if (record.forged)
    headline = `The tag ${isWrong ? 'is right for' : 'is refused, as it should be, by'} ${scheme.title}.`;
  else if (departure)
    headline = `The first state that differs from ${scheme.title} is ${placeText(departure.wrong.place)}${departure.sure ? `: ${departure.moment.title}` : ''}.`;
  else if (isWrong) headline = stated(names(false), 'differs from', 'differ from');
  else
    headline = stated(
      [...(states.length ? ['the states'] : []), ...names(true)],
      'agrees with',
      'agree with',
    );
  return {
    verdict: isWrong ? 'wrong' : 'right',
    cipher: factsOf(scheme.cipher),
    headline,
    advice: isWrong && !variant ? adviceOn(judged) : undefined,
    firstWrong: departure && firstWrongOf(departure),
    mistakes: variant?.mistakes ?? [],
    lists: isWrong ? [...states, ...outputs] : states,
    notes: notesOn(judged, isWrong),
  };
}

export const unknown = (headline: string, advice: string): Verdict => ({
  verdict: 'unknown',
  cipher: factsOf(ascon.cipher),
  guessed: true,
  headline,
  advice,
  mistakes: [],
  lists: [],
  notes: [],
});

export function reportOn({ judged, unchecked, variant, notes }: Outcome): Verdict | AnswersReport {
  const total = judged.length + unchecked.length;
  const wrong = judged.filter(({ isWrong }) => isWrong);
  const agreeing = judged.length - wrong.length;
  const records = { total, agreeing, differing: wrong.map(differenceOf) };
  const reasons = groups(unchecked, ([, reason]) => reason)
    .slice(0, 3)
    .map(([reason, some]) =>
      some.length === total
        ? reason
        : `Not checked: ${count(some.length, 'record')}, from line ${at(some, 0)[0].line}. ${reason}`,
    );
  const first = wrong[0] ?? judged[0];
  if (!first) {
    const read = total > 1 ? `${count(total, 'record')} of known answers were` : 'One message was';
    return {
      ...unknown(`${read} read, but cannot be checked.`, reasons.join(' ')),
      notes,
      records: { ...records },
    };
  }
  const detail = verdictOn(first, variant);
  if (total === 1) return { ...detail, notes: [...notes, ...detail.notes] };

  const against = inWords(new Set(judged.map(({ scheme }) => scheme.title)));
  const forged = judged.filter(({ record, isWrong }) => record.forged && !isWrong).length;
  const refusals = forged ? [`That includes ${count(forged, 'tag')} that must be refused.`] : [];
  const shared = {
    ...detail,
    records,
    lists: first.following ? detail.lists : [],
    notes: [...notes, ...refusals],
  };
  if (wrong.length) {
    const many = wrong.length > 1;
    return {
      ...shared,
      headline: `${wrong.length.toLocaleString('en')} of ${count(total, 'record')} ${many ? 'differ' : 'differs'} from ${against}, ${many ? 'the first ' : ''}on line ${first.record.line}.`,
      advice: detail.advice && patternIn(judged) + detail.advice,
      notes: [...notes, ...reasons],
    };
  }
  if (!unchecked.length)
    return { ...shared, headline: `All ${count(total, 'record')} agree with ${against}.` };
  return {
    ...shared,
    verdict: 'unknown',
    headline: `${agreeing.toLocaleString('en')} of ${count(total, 'record')} agree with ${against}, and the rest cannot be checked.`,
    advice: reasons.join(' '),
  };
}
