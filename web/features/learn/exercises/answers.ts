// What a question expects, and what to say about what was typed. Lessons and exercises share this.
import { readHex } from '../../../ciphers/hex';
import { range } from '../../../lib/arrays';
import { field, toHex } from '../../../lib/bits';
import { formatNumber, readAnswer } from './numbers';

/** What a particular slip would give, and the hint for it. */
export type Mistake<T> = [value: T, hint: string];

interface HexAnswer {
  kind: 'hex';
  value: bigint;
  bits: number;
  mistakes: Mistake<bigint>[];
  hint: string;
}

interface NumberAnswer {
  kind: 'number';
  value: number;
  unit: string;
  /** The share by which an answer may be off. 0 asks for a count. */
  within: number;
  mistakes: Mistake<number>[];
  hint: string;
}

interface ChoiceAnswer {
  kind: 'choice';
  /** Every wrong option has a hint, and the right one has none. */
  options: { label: string; hint?: string }[];
}

export type Answer = HexAnswer | NumberAnswer | ChoiceAnswer;

export type Verdict = { is: 'right' } | { is: 'wrong' | 'unreadable'; message: string };

const wrong = (message: string): Verdict => ({ is: 'wrong', message });

const hexDigitsOf = (bits: number): number => Math.ceil(bits / 4);

/** Those who work by hand end with bits, and calculators drop leading zeros. */
function readWord(typed: string, bits: number): ReturnType<typeof readHex> {
  const text = typed.replace(/^[^=]*=/, '').trim();
  const binary = text.replace(/^(0b|\d*'b)|[\s_]/gi, '');
  if (bits > 4 && binary.length === bits && /^[01]+$/.test(binary)) {
    return { ok: true, value: BigInt(`0b${binary}`) };
  }
  const digits = text.replace(/^[$#]|(?<=[\da-f])h$|(?<=\b[\da-f]) (?=[\da-f]\b)/gi, '');
  const width = 4 * hexDigitsOf(bits);
  const reading = readHex(digits, width);
  return !reading.ok && reading.padded ? readHex(reading.padded, width) : reading;
}

function judgeHex({ value, bits, mistakes, hint }: HexAnswer, typed: string): Verdict {
  const reading = readWord(typed, bits);
  if (!reading.ok) return { is: 'unreadable', message: `Your answer ${reading.problem}.` };
  if (reading.value === value) return { is: 'right' };
  const known = mistakes.find(([slip]) => slip === reading.value);
  if (known) return wrong(known[1]);
  const digits = hexDigitsOf(bits);
  const off = range(digits).filter((place) =>
    field(reading.value ^ value, 4 * (digits - 1 - place), 4),
  );
  return wrong(
    off.length === 1
      ? `Nearly: only hex digit ${Number(off[0]) + 1} from the left is wrong. Check that column.`
      : hint,
  );
}

function judgeNumber(
  { value, unit, within, mistakes, hint }: NumberAnswer,
  typed: string,
): Verdict {
  const reading = readAnswer(
    typed,
    unit,
    within === 0 ? 'count' : value < 1000 ? 'less' : 'thousands',
  );
  if (!reading.ok) return { is: 'unreadable', message: reading.problem };
  const near = (target: number, share = within): boolean =>
    Math.abs(reading.value - target) <= (share + 1e-9) * Math.abs(target);
  if (near(value)) return { is: 'right' };
  const known = mistakes.find(([slip]) => near(slip));
  if (known) return wrong(known[1]);
  if ([1e-9, 1e-6, 1e-3, 1e3, 1e6, 1e9].some((factor) => near(value * factor))) {
    return wrong(
      `The digits are right, but the size is not. Check the prefix: this is in ${unit}.`,
    );
  }
  return wrong(
    within && near(value, 4 * within) ? `Close. Keep more digits as you work. ${hint}` : hint,
  );
}

/** For a choice, `typed` is the label of the option. */
export function judge(answer: Answer, typed: string): Verdict {
  if (answer.kind === 'hex') return judgeHex(answer, typed);
  if (answer.kind === 'number') return judgeNumber(answer, typed);
  const option = answer.options.find(({ label }) => label === typed);
  if (!option) return { is: 'unreadable', message: 'Choose one of the answers.' };
  return option.hint ? wrong(option.hint) : { is: 'right' };
}

export function answerText(answer: Answer): string {
  if (answer.kind === 'hex') return toHex(answer.value, answer.bits);
  if (answer.kind === 'number') return `${formatNumber(answer.value)} ${answer.unit}`.trim();
  return answer.options.find(({ hint }) => !hint)?.label ?? '';
}
