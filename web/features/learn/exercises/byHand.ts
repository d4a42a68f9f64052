// SIMON 32/64 with pencil and paper. The formulas here give only the working and the hints.
import { designById } from '../../../designs/registry';
import { at } from '../../../lib/arrays';
import { field, mask, rotate, toHex } from '../../../lib/bits';
import type { Dice } from '../../../lib/dice';
import type { Mistake } from './answers';
import { type Bench, codeBlock, type ExerciseMaker, messageOf } from './exercise';
import { formatBits } from './numbers';

const design = designById('simon32_64-iterated');
const bits = 16;

type Move = (word: bigint, places: number) => bigint;
const left: Move = (word, places) => rotate(word, places, bits);
const right: Move = (word, places) => rotate(word, -places, bits);
const shiftLeft: Move = (word, places) => (word << BigInt(places)) & mask(bits);
const shiftRight: Move = (word, places) => word >> BigInt(places);

const f = (x: bigint, move = left): bigint => (move(x, 1) & move(x, 8)) ^ move(x, 2);
const halves = (block: bigint): [bigint, bigint] => [
  field(block, bits, bits),
  field(block, 0, bits),
];

const wrapHint =
  'You shifted. In a rotation, the bits that leave one end come back in at the other.';

/** Each word in hex and in bits, in columns. */
function listing(rows: [name: string, word: bigint][]): string {
  const width = Math.max(...rows.map(([name]) => name.length));
  return codeBlock(
    rows.map(
      ([name, word]) => `${name.padEnd(width)}  ${toHex(word, bits)}  ${formatBits(word, bits)}`,
    ),
  );
}

const workingOfF = (x: bigint): [string, bigint][] => [
  ['x <<< 1', left(x, 1)],
  ['x <<< 8', left(x, 8)],
  ['their AND', left(x, 1) & left(x, 8)],
  ['x <<< 2', left(x, 2)],
  ['f(x)', f(x)],
];

/** Slips in f(x) ^ other ^ key. */
function slipsOfRound(x: bigint, other: bigint, key: bigint, otherName: string): Mistake<bigint>[] {
  const [one, eight, two] = [left(x, 1), left(x, 8), left(x, 2)];
  const rest = other ^ key;
  return [
    [f(x) ^ other, 'You left out the round key.'],
    [f(x) ^ key, `You left out ${otherName}.`],
    [f(x), `That is f(x). Now XOR it with ${otherName} and the round key.`],
    [f(x, right) ^ rest, 'You rotated right. <<< moves bits to the left, towards the high end.'],
    [f(x, shiftLeft) ^ rest, wrapHint],
    [(one | eight) ^ two ^ rest, 'You used OR. & is AND: it gives 1 only where both bits are 1.'],
    [one ^ eight ^ two ^ rest, 'You used XOR for &. AND gives 1 only where both bits are 1.'],
    [(one & eight) ^ rest, 'You left out x <<< 2.'],
    [(one & (eight ^ two)) ^ rest, 'Mind the brackets: the AND comes before the XOR with x <<< 2.'],
    [(f(x) + other + key) & mask(bits), 'You added. ^ is XOR, which has no carries.'],
    [f(other) ^ x ^ key, 'You put the wrong word into f. It takes the old x.'],
  ];
}

async function someRound(
  dice: Dice,
  bench: Bench,
): Promise<{ rows: Awaited<ReturnType<Bench['rounds']>>; round: number; link: string }> {
  const [key, block] = [dice.bits(4 * bits), dice.bits(2 * bits)];
  const rows = await bench.rounds(design, messageOf(key, [block]));
  const round = dice.between(1, 24);
  const inputs = `key=${toHex(key, 4 * bits)}&block=${toHex(block, 2 * bits)}`;
  return { rows, round, link: `#/simulate/${design.id}?${inputs}&cycle=${at(rows, round).cycle}` };
}

const roundRule = codeBlock([
  'f(x)  = ((x <<< 1) & (x <<< 8))',
  '        ^ (x <<< 2)',
  'new x = y ^ f(x) ^ k',
  'new y = x',
]);

export const nextState: ExerciseMaker = async (dice, bench) => {
  const { rows, round, link } = await someRound(dice, bench);
  const { before, key, after } = at(rows, round);
  const [[x, y], [value]] = [halves(before), halves(after)];
  return {
    title: 'The next register',
    text: `A SIMON 32/64 core is in round ${round}. \`<<<\` rotates left, \`&\` is AND and \`^\` is XOR.
${roundRule}
Its registers hold:
${listing([
  ['x', x],
  ['y', y],
  ['k', key],
])}`,
    ask: 'What does x hold after the next clock edge?',
    answer: {
      kind: 'hex',
      value,
      bits,
      mistakes: [
        [x, 'That is the new y. The question asks for the new x.'],
        ...slipsOfRound(x, y, key, 'y'),
      ],
      hint: 'Write the three rotations of x under each other in bits, then go column by column.',
    },
    working: listing([...workingOfF(x), ['y ^ f(x)', y ^ f(x)], ['new x', value]]),
    link,
  };
};

export const earlierState: ExerciseMaker = async (dice, bench) => {
  const { rows, round, link } = await someRound(dice, bench);
  const { before, key, after } = at(rows, round);
  const [[x, value], [newX, newY]] = [halves(before), halves(after)];
  return {
    title: 'One round backwards',
    text: `Round ${round} of SIMON 32/64 has just ended. It followed this rule:
${roundRule}
These are its results, and the key that it used:
${listing([
  ['new x', newX],
  ['new y', newY],
  ['k', key],
])}`,
    ask: 'What did y hold before the round?',
    answer: {
      kind: 'hex',
      value,
      bits,
      mistakes: [
        [x, 'That is the old x. You need it, to work out f(x).'],
        ...slipsOfRound(x, newX, key, 'the new x'),
      ],
      hint: 'The old x is still there, as the new y. XOR undoes itself, so y = new x ^ f(x) ^ k.',
    },
    working: listing([
      ['x = new y', x],
      ...workingOfF(x),
      ['new x ^ f(x)', newX ^ f(x)],
      ['y', value],
    ]),
    link,
  };
};

export const nextKey: ExerciseMaker = async (dice, bench) => {
  const { rows, round, link } = await someRound(dice, bench);
  const k = (ahead: number): bigint => at(rows, round + ahead).key;
  const name = (ahead: number): string => `k${round + ahead}`;
  const { constant = 0n } = at(rows, round);
  const step = (move: Move, second = k(1)): bigint => {
    const t = move(k(3), 3) ^ second;
    return k(0) ^ t ^ move(t, 1) ^ constant;
  };
  const [t, value] = [right(k(3), 3) ^ k(1), k(4)];
  return {
    title: 'The next round key',
    text: `SIMON 32/64 makes each round key from earlier ones. \`>>>\` rotates right, and \`^\` is XOR.
${codeBlock([`t = (${name(3)} >>> 3) ^ ${name(1)}`, `${name(4)} = ${name(0)} ^ t ^ (t >>> 1) ^ c ^ z`])}
In this step z is ${constant & 1n}. It goes into the lowest bit.
${listing([...[0, 1, 2, 3].map((ahead): [string, bigint] => [name(ahead), k(ahead)]), ['c', constant & ~1n]])}`,
    ask: `What is ${name(4)}?`,
    answer: {
      kind: 'hex',
      value,
      bits,
      mistakes: [
        [value ^ 1n, 'Only the lowest bit is wrong. That is where z goes in.'],
        [value ^ constant, 'You left out the constant, c ^ z.'],
        [value ^ (constant & ~1n), 'You left out c.'],
        [value ^ k(0), `You left out ${name(0)}.`],
        [value ^ right(t, 1), 'You left out t >>> 1. t goes in twice: as it is, and rotated.'],
        [value ^ t, 'You left out t itself. It goes in twice: as it is, and rotated.'],
        [step(left), 'You rotated left. >>> moves bits to the right, towards the low end.'],
        [step(shiftRight), wrapHint],
        [step(right, 0n), `You left ${name(1)} out of t.`],
        [step(right, k(2)), `t takes ${name(1)}. This step does not use ${name(2)} at all.`],
      ],
      hint: 'Work out t in bits first. Then XOR four words: the oldest key, t, t >>> 1 and c ^ z.',
    },
    working: listing([
      [`${name(3)} >>> 3`, right(k(3), 3)],
      ['t', t],
      ['t >>> 1', right(t, 1)],
      ['c ^ z', constant],
      [name(4), value],
    ]),
    link,
  };
};
