import type { RoundValues } from '../../../ciphers/cipher';
import type { Message } from '../../../ciphers/message';
import type { Design } from '../../../designs/design';
import type { Dice } from '../../../lib/dice';
import type { Synthesis } from '../../../synthesis/schemas';
import type { Answer } from './answers';

/** Where right answers come from: the simulated RTL, and the synthesis results. */
export interface Bench {
  counts: (design: Design) => Promise<{ latency: number; perBlock: number; keySetup: number }>;
  /** The rounds of a message's first block. */
  rounds: (
    design: Design,
    message: Message,
  ) => Promise<(RoundValues & { cycle: number; constant?: bigint })[]>;
  /** From the first word of a message going in to the last word coming out, both counted. */
  span: (design: Design, message: Message) => Promise<number>;
  synthesis: () => Promise<Synthesis>;
}

export interface Exercise {
  title: string;
  /** Markdown, as are `ask` and `working`. */
  text: string;
  ask: string;
  answer: Answer;
  working: string;
  /** The view that shows the answer. */
  link: string;
}

export type ExerciseMaker = (dice: Dice, bench: Bench) => Promise<Exercise>;

export const messageOf = (
  key: bigint,
  values: bigint[],
  mode: Message['mode'] = 'ecb',
): Message => ({
  blocks: values.map((value) => ({ value, key, gap: 0 })),
  decrypt: false,
  mode,
  iv: 0n,
  order: 'paper',
});

export const codeBlock = (lines: string[]): string => ['```', ...lines, '```'].join('\n');
