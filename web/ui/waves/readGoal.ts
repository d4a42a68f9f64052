// What the user typed into the search for a value. Pure.
import { readNumber, wholeDigits } from '../../lib/numbers';
import type { Goal } from '../../engine/runs/search';
import { mask } from '../../lib/bits';
import { count } from '../../lib/text';
import { countsOnes, hasDigits, type Row } from './lanes';

const bases = {
  b: { digitBits: 1, digits: /^[01x?]+$/, name: 'binary', prefix: '0b' },
  h: { digitBits: 4, digits: /^[\da-fx?]+$/, name: 'hex', prefix: '0x' },
  d: { digitBits: 0, digits: /^\d+$/, name: 'decimal', prefix: '' },
};
type Base = keyof typeof bases;

const exactly = { least: 0, most: Number.MAX_SAFE_INTEGER };

/** Empty unless it is a whole number. Digits alone may be more than a `number` holds exactly. */
const decimalDigits = (typed: string): string =>
  wholeDigits(typed) ?? String(readNumber(typed, exactly).value ?? '');

/** The base in which a lane shows its values. */
function baseOf(row: Row): Base {
  if (!hasDigits(row)) return 'd';
  return row.format === 'bin' || (!row.format && row.bits < 8) ? 'b' : 'h';
}

export function searchHint(row: Row): string {
  if (countsOnes(row)) return 'count of ones';
  return row.states && !row.format ? 'state' : bases[baseOf(row)].name;
}

/** Digits count in the lane's own base, unless a prefix names another. `?` stands for any digit. */
export function readGoal(typed: string, row: Row): Goal | { problem: string } {
  const text = typed.trim().toLowerCase();
  if (!text) return { problem: 'Type a value to find.' };
  if (countsOnes(row)) {
    const { value, wanted } = readNumber(typed, { least: 0, most: row.bits });
    return value === undefined
      ? { problem: `A count of ones is ${wanted}.` }
      : { kind: 'ones', ones: value };
  }
  const states = Object.entries(row.states ?? {});
  const [state] = states.find(([, name]) => name.toLowerCase() === text) ?? [];
  if (state) return { kind: 'value', value: BigInt(state), care: mask(row.bits) };

  const own = baseOf(row);
  // In a hex lane, 0b10 is a hex number.
  const prefix = own === 'h' ? /^(?:\d*'([bhd])|0(x))/ : /^(?:\d*'([bhd])|0([xb]))/;
  const [lead = '', verilog, c] = prefix.exec(text) ?? [];
  const base = bases[(verilog ?? c?.replace('x', 'h') ?? own) as Base];
  // The case is kept, since M is a million and m is not.
  const rest = typed.trim().slice(lead.length);
  const digits =
    base === bases.d
      ? decimalDigits(verilog ? rest.replaceAll('_', '') : rest)
      : rest.toLowerCase().replace(/[\s_,:]/g, '');
  if (!base.digits.test(digits)) {
    const names = states.map(([, name]) => name).join(', ');
    const kind = base === bases.d ? 'whole decimal' : base.name;
    return { problem: names ? `The states are ${names}.` : `That is not a ${kind} number.` };
  }
  const value = BigInt(base.prefix + digits.replace(/[x?]/g, '0'));
  if (value > mask(row.bits)) return { problem: `That does not fit in ${count(row.bits, 'bit')}.` };
  const any = [...digits].reduce(
    (bits, digit) =>
      (bits << BigInt(base.digitBits)) | ('x?'.includes(digit) ? mask(base.digitBits) : 0n),
    0n,
  );
  return { kind: 'value', value, care: mask(row.bits) & ~any };
}
