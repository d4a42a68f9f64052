import { cipherTitle } from '../../../ciphers/cipher';
import type { Mode } from '../../../ciphers/message';
import { designs } from '../../../designs/catalogue';
import type { Design } from '../../../designs/design';
import { range } from '../../../lib/arrays';
import { toHex } from '../../../lib/bits';
import type { Dice } from '../../../lib/dice';
import type { Mistake } from './answers';
import { type ExerciseMaker, messageOf } from './exercise';
import { formatNumber } from './numbers';

/** Enough for an answer of three significant digits. */
const within = 0.005;
const clocks = [20, 25, 40, 50, 80, 100, 125, 200, 250];

const someDesign = (dice: Dice, ids: RegExp): Design =>
  dice.pick(designs.filter(({ id }) => ids.test(id)));

export const latency: ExerciseMaker = async (dice, bench) => {
  const design = someDesign(dice, /^simon(32|48|64|96|128)_\d+-serial[248]$/);
  const { rounds, keyWords, blockBits } = design.cipher;
  const [word, words, digit] = [blockBits / 2, keyWords.length, design.ports.data.width];
  const each = word / digit;
  const { latency: value } = await bench.counts(design);
  return {
    title: 'Latency of a serial core',
    text: `${cipherTitle(design.cipher)} has words of ${word} bits, a key of ${words} words, and ${rounds} rounds. Each round computes one new word.

A serial core for it handles ${digit} bits in each cycle. First the whole key shifts in at that rate, with the block beside it. Then the rounds run. The result leaves during the last two rounds.`,
    ask: 'How many cycles pass from the first bits in to the last bits out, both cycles counted?',
    answer: {
      kind: 'number',
      value,
      unit: 'cycles',
      within: 0,
      mistakes: [
        [rounds * each, 'That is the rounds alone. The key has to shift in first.'],
        [(rounds + words) * word, `That is for one bit in each cycle. This core handles ${digit}.`],
        [
          (rounds + words + 2) * each,
          'The block shifts in beside the key, and the result leaves during the rounds. Neither adds cycles.',
        ],
        [
          (rounds + words + 4) * each,
          'Neither loading the block nor sending the result adds cycles.',
        ],
        [
          (rounds + 2) * each,
          `The load lasts as long as the key takes, and the key has ${words} words.`,
        ],
        [
          (2 * rounds + words) * each,
          'A round computes one word, not a whole block. The other word only moves.',
        ],
        [rounds + words, `That counts words. Each word takes ${each} cycles.`],
        [rounds * each + words, `Each key word takes ${each} cycles too.`],
      ],
      hint: 'Find the cycles for one word. Then count the words: those of the key, and one for each round.',
    },
    working: `A word takes ${word} / ${digit} = ${each} cycles. (${words} + ${rounds}) × ${each} = ${formatNumber(value)} cycles.`,
    link: `#/simulate/${design.id}?cycle=end`,
  };
};

const messageTime =
  (mode: Mode): ExerciseMaker =>
  async (dice, bench) => {
    const design = someDesign(dice, /^s(imon|peck)(32_64|48_96|64_128)-(pp|kap)$/);
    const { blockBits, keyBits } = design.cipher;
    const [count, clock] = [dice.between(6, 16), dice.pick(clocks)];
    const [key, blocks] = [dice.bits(keyBits), range(count).map(() => dice.bits(blockBits))];
    const [{ latency, perBlock }, cycles] = await Promise.all([
      bench.counts(design),
      bench.span(design, messageOf(key, blocks, mode)),
    ]);
    const period = 1000 / clock;
    const overlapped = latency + (count - 1) * perBlock;
    const chained = mode === 'cbc';
    const slips: Mistake<number>[] = chained
      ? [
          [overlapped, 'That is the time for independent blocks. In CBC they cannot overlap.'],
          [
            count * perBlock,
            'The core could take blocks that fast, but each must wait for the result before it.',
          ],
          [(count - 1) * latency, `All ${count} blocks take the whole latency, the first one too.`],
          [count * (latency + perBlock), 'The latency already covers the whole of a block’s time.'],
        ]
      : [
          [
            count * latency,
            'That lets each block finish before the next starts. In a pipeline they overlap.',
          ],
          [
            count * perBlock,
            'The first result takes the whole latency. Only the later ones follow at the short spacing.',
          ],
          [
            overlapped + perBlock,
            `The latency covers the first block, so only ${count - 1} more follow.`,
          ],
        ];
    const sum = chained ? `${count} × ${latency}` : `${latency} + ${count - 1} × ${perBlock}`;
    const inputs = blocks.map((block) => `&block=${toHex(block, blockBits)}`).join('');
    return {
      title: chained ? 'A message in CBC' : 'A message through a pipeline',
      text: `A pipelined ${cipherTitle(design.cipher)} core runs at ${clock} MHz. Its latency is ${latency} cycles, and it can take a new block ${perBlock === 1 ? 'in every cycle' : `every ${perBlock} cycles`}. It encrypts ${count} blocks in ${mode.toUpperCase()} mode.

${chained ? 'Each block is XORed with the result before it, so it goes in one cycle after that result comes out.' : 'The blocks are independent, and all are ready at the start.'}`,
      ask: 'How long does the whole message take, in nanoseconds?',
      answer: {
        kind: 'number',
        value: cycles * period,
        unit: 'ns',
        within,
        mistakes: [
          ...slips.map(([slip, hint]): Mistake<number> => [slip * period, hint]),
          [cycles, 'That is the number of cycles. Now multiply by the length of one cycle.'],
          [cycles * clock, 'Divide the cycles by the clock rate. A faster clock takes less time.'],
        ],
        hint: `Count the cycles up to the last result. Each lasts 1000 / ${clock} ns.`,
      },
      working: `${sum} = ${formatNumber(cycles)} cycles. At ${period} ns each, that is ${(cycles * period).toLocaleString('en')} ns.`,
      link: `#/simulate/${design.id}?key=${toHex(key, keyBits)}${inputs}&mode=${mode}&cycle=end`,
    };
  };

export const streamTime = messageTime('ecb');
export const chainedTime = messageTime('cbc');

export const throughput: ExerciseMaker = async (dice, bench) => {
  const design = someDesign(dice, /^s(imon|peck)(32_64|48_96|64_96|64_128|96_144)-pp$/);
  const { blockBits, keyBits, rounds } = design.cipher;
  const clock = dice.pick(clocks);
  const { latency, perBlock } = await bench.counts(design);
  const value = (blockBits * clock) / perBlock;
  return {
    title: 'Throughput',
    text: `${cipherTitle(design.cipher)} has a block of ${blockBits} bits, a key of ${keyBits} bits and ${rounds} rounds. A core for it runs at ${clock} MHz. Its latency is ${latency} cycles, and in a long stream it finishes a block every ${perBlock} cycles.`,
    ask: 'What is its throughput on a long stream, in Mbps? Give three significant digits.',
    answer: {
      kind: 'number',
      value,
      unit: 'Mbps',
      within,
      mistakes: [
        [
          (blockBits * clock) / latency,
          'You divided by the latency. Blocks overlap, so what counts is the spacing of the results.',
        ],
        [
          (blockBits * clock) / rounds,
          'You divided by the rounds. What counts is the cycles between results.',
        ],
        [
          (keyBits * clock) / perBlock,
          'You used the size of the key. Throughput counts the bits of the block.',
        ],
        [blockBits * clock, `That would be a block in every cycle. This core needs ${perBlock}.`],
        [clock / perBlock, `That is millions of blocks a second. Each has ${blockBits} bits.`],
        [value / 8, 'That is in megabytes a second. The question asks for bits.'],
      ],
      hint: 'Find the blocks in one second, then multiply by the bits in a block.',
    },
    working: `${blockBits} bits × ${clock} MHz / ${perBlock} cycles = ${formatNumber(value)} Mbps.`,
    link: `#/simulate/${design.id}`,
  };
};
