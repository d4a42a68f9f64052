// A diagnosis in sentences.
import { count } from '../../lib/text';
import { type Comparison, isWrong, type Row } from './mistakes/comparison';

const nouns = { output: 'output', states: 'state', keys: 'round key' };

function nameOf({ kind }: Comparison, { title }: Row): string {
  if (kind === 'keys') {
    if (title.startsWith('round')) return `the key of ${title}`;
    return title.replace(/^(?!the |subkey )/, 'the ');
  }
  return kind === 'output' || title === 'input' ? `the ${title}` : `the state ${title}`;
}

export function headline(list: Comparison, wrong?: Row): string {
  const { kind, rows, placed, surplus, unreached } = list;
  const [first, last] = [rows[0], rows.at(-1)];
  if (kind === 'output') return `The output is ${wrong ? 'wrong' : 'right'}.`;
  if (wrong && !placed) {
    return `No ${nouns[kind]} matches any round. The fault comes at or before your first, on line ${wrong.line}.`;
  }
  if (wrong) {
    const before = rows.indexOf(wrong);
    const earlier = before
      ? ` The ${before > 1 ? `${before} before it are` : 'one before it is'} right.`
      : '';
    return `The first wrong ${nouns[kind]} is on line ${wrong.line}: ${nameOf(list, wrong)}.${earlier}`;
  }
  return [
    rows.length > 1
      ? `All ${count(rows.length, nouns[kind])} are right.`
      : `That is ${first && nameOf(list, first)}, and it is right.`,
    surplus > 0 && `But the list goes on for ${count(surplus, 'value')} after the last round.`,
    unreached &&
      last &&
      `The list ends at ${nameOf(list, last)}; the cipher goes on to ${nameOf(list, { ...last, ...unreached })}.`,
  ]
    .filter(Boolean)
    .join(' ');
}

/** What the lists say together about where to look. */
export function advice(comparisons: Comparison[]): string {
  const [keys, states] = ['keys', 'states'].map((kind) =>
    comparisons.find((list) => list.kind === kind),
  );
  const [wrongKey, wrongState] = [keys, states].map((list) => list?.rows.find(isWrong));
  const firstWrong = comparisons.flatMap(({ rows }) => rows.find(isWrong) ?? []);
  if (firstWrong.length && firstWrong.every(({ theirs }) => theirs === undefined)) {
    return 'If your simulator printed x, z or U, look for a register that is never loaded, or a port that is not connected.';
  }
  const skipped = [keys, states].find((list) => {
    const wrong = list?.rows.find(isWrong);
    return wrong && list?.rows.some((row) => row.step > wrong.step && row.value === wrong.theirs);
  });
  if (skipped) return 'The first wrong value is right for a later round, so a line may be missing.';
  if (wrongKey && wrongKey.step <= (wrongState?.step ?? Infinity))
    return 'Look in the key schedule.';
  const beside = keys?.rows.find(({ line }) => line === wrongState?.line);
  if (keys && beside && wrongState && beside.step < wrongState.step && !isWrong(beside)) {
    return `The key on line ${beside.line} is ${nameOf(keys, beside)}, so the keys may reach the rounds too late.`;
  }
  if (wrongState && keys?.rows.some(({ step }) => step >= wrongState.step)) {
    return 'The key of that round is right, so look in the round function.';
  }
  if (wrongState)
    return 'Paste the round keys too, to tell the key schedule from the round function.';
  return states
    ? 'The states are right, so look at what happens after the last of them.'
    : 'Paste the state after each round to find the first that goes wrong.';
}
