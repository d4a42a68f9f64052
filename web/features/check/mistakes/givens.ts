import { reorder } from '../../../ciphers/cipher';
import { at } from '../../../lib/arrays';
import type { Cell, Table } from './pasted';
import { readingsOf, type Value } from './readings';
import type { Subject } from './suspects';

const expectation = /(?<!un)expect|\bexp\b|want|\bref|(?<!in)correct|golden|should/;

/** The text's blocks, if it has just so many and nothing else. */
function blocksIn(tables: Table[], bits: number, count: number): Value[] {
  const cells = tables.flat(2).filter(({ digits }) => digits.length > 3);
  if (cells.length > (count * bits) / 16 || cells.some(({ label }) => /key|\b[rs]?k\b/.test(label)))
    return [];
  const blocks = readingsOf([[cells]], bits).find(
    ({ values, radix }) =>
      radix === 16 &&
      values.length === count &&
      count * at(values, 0).cells.length === cells.length,
  );
  return blocks?.values ?? [];
}

interface Given {
  cells: Cell[];
  as: string;
}

const isBlock = ({ value }: Value, block: bigint, { cipher, order }: Subject): boolean =>
  value === block || value === reorder(block, cipher, 'block', order);

/** The input, the output, and the input again from a decryption. */
function givenOfRoundTrip(tables: Table[], subject: Subject): Given | undefined {
  const [first, , last] = blocksIn(tables, subject.cipher.blockBits, 3);
  const input = at(subject.rounds, 0).before;
  if (!first || !last || ![first, last].every((each) => isBlock(each, input, subject)))
    return undefined;
  return { cells: [...first.cells, ...last.cells], as: 'the input, and so was the last' };
}

/** Of two blocks that are not neighbours in the run: the input, or the right output of "a != b". */
function givenOfPair(tables: Table[], subject: Subject): Given | undefined {
  const { cipher, rounds, mask } = subject;
  const [first, second] = blocksIn(tables, cipher.blockBits, 2);
  if (mask || !first || !second || first.value === second.value) return undefined;
  const is = (each: Value, block: bigint): boolean => isBlock(each, block, subject);
  const isKey = (each: Value): boolean => rounds.some(({ key }) => is(each, key));
  const isState = (each: Value): boolean => rounds.some(({ before }) => is(each, before));
  if (isKey(second)) return undefined;
  if (is(first, at(rounds, 0).before)) {
    return isState(second) ? undefined : { cells: first.cells, as: 'the input' };
  }
  const apart = at(first.cells, 0).line !== at(second.cells, 0).line;
  const right = [first, second].find((each) => is(each, at(rounds, rounds.length - 1).after));
  if (!right || isKey(first) || is(second, at(rounds, 0).before) || (apart && isState(first)))
    return undefined;
  return { cells: right.cells, as: 'the output that you expected' };
}

/** Takes out the numbers that repeat the inputs, and those that the user expected. */
export function withoutGivens(
  tables: Table[],
  subject: Subject,
): { tables: Table[]; notes: string[] } {
  const { cipher, key, rounds, order, decrypt } = subject;
  const inputs = [
    { kind: 'key', value: key, bits: cipher.keyBits, label: /^(master |secret )?key$/ },
    {
      kind: 'block',
      value: at(rounds, 0).before,
      bits: cipher.blockBits,
      label: decrypt ? /^(input|ct|cipher ?text)$/ : /^(input|pt|plain ?text)$/,
    },
  ] as const;
  // A core that does nothing gives its input as its output.
  const output = decrypt
    ? /^(pt|plain ?text|out(put)?|result)$/
    : /^(ct|cipher ?text|out(put)?|result)$/;
  const notes = new Set<string>();

  const inputsOn = (line: Table): Cell[] =>
    inputs.flatMap(({ kind, value, bits, label }) =>
      readingsOf([line], bits).flatMap(({ values: [first], byLine, radix }) => {
        const cells = first?.cells ?? [];
        const same = [value, reorder(value, cipher, kind, order)].includes(first?.value ?? -1n);
        if (output.test(at(cells, 0).label)) return [];
        if (!byLine || (!same && (radix !== 16 || !label.test(at(cells, 0).label)))) return [];
        if (!same)
          notes.add(`The ${kind} on line ${at(cells, 0).line} is not the ${kind} of this run.`);
        return cells;
      }),
    );

  const rest = tables.map((table) => {
    const given = table.length === 1 ? inputsOn(table) : [];
    return table.map((row) =>
      row.filter((cell) => !given.includes(cell) && !expectation.test(cell.label)),
    );
  });
  const given = givenOfPair(rest, subject) ?? givenOfRoundTrip(rest, subject);
  if (given) notes.add(`One block on line ${at(given.cells, 0).line} was taken as ${given.as}.`);
  const own = given
    ? rest.flat().map((row) => [row.filter((cell) => !given.cells.includes(cell))])
    : rest;
  return { tables: own.filter(([row]) => row?.length), notes: [...notes] };
}
