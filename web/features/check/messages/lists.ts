// One message's values beside the reference model's.
import { at, range } from '../../../lib/arrays';
import { count } from '../../../lib/text';
import { placeText } from '../match/series';
import type { FirstWrong, List, Row } from '../verdict';
import type { Moment } from './ascon/sponge';
import { follow, type Following, meantBy, type Sighting } from './ascon/states';
import type { Judged } from './judge';
import { ascon, type Variant } from './schemes';

const joined = (words: bigint[]): bigint => words.reduce((all, word) => (all << 64n) | word);
const number = (digits: string): bigint => BigInt(`0x0${digits}`);

/** A known mistake tells where the wrong state stands in the computation. */
function meantUnder(
  variant: Variant | undefined,
  judged: Judged,
  wrong: Sighting,
): Moment | undefined {
  const moments: Moment[] = [];
  variant?.compute(judged.task, moments);
  const { right } = follow(judged.record.states, moments);
  const { title, step } = right.find(([state]) => state === wrong)?.[1] ?? {};
  return judged.moments.find((moment) => moment.title === title && moment.step === step);
}

export interface Departure {
  moment: Moment;
  wrong: Sighting;
  /** Whether more than its place in the log ties it to that moment. */
  sure: boolean;
}

export function departureOf(judged: Judged, variant?: Variant): Departure | undefined {
  const { following, moments, isWrong } = judged;
  if (!following?.wrong || !isWrong) return undefined;
  const known = meantUnder(variant, judged, following.wrong);
  const { moment, sure } = known ? { moment: known, sure: true } : meantBy(following, moments);
  return moment && { moment, sure, wrong: following.wrong };
}

export const firstWrongOf = ({ moment: { round, title } }: Departure): FirstWrong => ({
  part: 'state',
  step: round,
  stage: title,
});

export function stateList(
  { right, layout }: Pick<Following, 'right' | 'layout'>,
  departure?: Departure,
): List[] {
  const rowOf = ([{ words, place }, moment]: [Sighting, Moment]): Row => ({
    place,
    title: moment.title,
    step: moment.step,
    value: joined(moment.words),
    theirs: joined(layout.apply(words)),
  });
  const rows = [
    ...right,
    ...(departure ? [[departure.wrong, departure.moment] as [Sighting, Moment]] : []),
  ].map(rowOf);
  if (!rows.length) return [];
  const [, last] = right.at(-1) ?? [];
  const soFar = last
    ? `${count(right.length, 'state')} ${right.length > 1 ? 'are' : 'is'} right, up to ${last.title}.`
    : 'No state is right.';
  const then =
    departure &&
    ` The one ${placeText(departure.wrong.place)} ${departure.sure ? 'should be' : 'is taken for'} ${departure.moment.title}.`;
  return [
    {
      name: 'state',
      kind: 'states',
      summary: soFar + (then ?? ''),
      words: ascon.cipher.stateWords ?? [],
      rows,
      placed: true,
    },
  ];
}

/** Of a long text it shows the block with the first wrong byte. */
function outputList(name: string, theirs: string, ours: string, line: number): List {
  const list = { name, kind: 'output' as const, placed: theirs.length === ours.length };
  const place = { line, column: 1 };
  const byte = range(ours.length / 2).find(
    (each) => !ours.startsWith(theirs.slice(2 * each, 2 * each + 2), 2 * each),
  );
  const start = 32 * Math.floor((byte ?? 0) / 16);
  const [own = '', right = ''] = [theirs, ours].map((digits) => digits.slice(start, start + 32));
  const block = ours.length > 32 ? ` Block ${start / 32 + 1} is shown.` : '';
  const summary = !list.placed
    ? `The ${name} has ${count(theirs.length / 2, 'byte')}, and should have ${ours.length / 2}.`
    : byte === undefined
      ? `The ${name} is right.`
      : `The ${name} is wrong, first in byte ${byte}.${block}`;
  // Rows that differ are what marks a list as wrong.
  const row = {
    place,
    title: `the ${name}`,
    step: 0,
    value: number(right),
    theirs: list.placed ? number(own) : undefined,
  };
  return {
    ...list,
    summary,
    words: [{ name: `the ${name}`, offset: 0, bits: 4 * right.length }],
    rows: [row],
  };
}

export function outputLists({
  record: { lines, line },
  task: { shown, decrypt },
  right,
}: Judged): List[] {
  const [name, textLine] = decrypt
    ? ['plaintext', lines.decrypted ?? lines.plaintext]
    : ['ciphertext', lines.ciphertext];
  const hasText = shown.text !== undefined && Boolean(shown.text || right.text);
  return [
    ...(hasText ? [outputList(name, shown.text ?? '', right.text, textLine ?? line)] : []),
    ...(shown.tag
      ? [
          outputList(
            'tag',
            shown.tag,
            right.tag.slice(0, shown.tag.length),
            lines.tag ?? lines.ciphertext ?? line,
          ),
        ]
      : []),
  ];
}

export const isRightList = ({ rows }: List): boolean =>
  at(rows, rows.length - 1).value === rows.at(-1)?.theirs;
