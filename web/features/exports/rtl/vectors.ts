// The values of each round as the RTL's probes show them, in files for $readmemh.
import { sum } from 'd3-array';
import { cipherTitle, hasKey, stepsTitle } from '../../../ciphers/cipher';
import {
  cipherInputs,
  feedsBack,
  type Message,
  type Role,
  usesDecryption,
} from '../../../ciphers/message';
import { modelOf } from '../../../ciphers/models';
import { designName } from '../../../designs/design';
import { jobFor } from '../../../engine/job';
import type { Core } from '../../../engine/machine';
import { unendedNote } from '../../../engine/runs/programRun';
import type { RoundRow } from '../../../engine/runs/rounds';
import { Run } from '../../../engine/runs/run';
import { at } from '../../../lib/arrays';
import { toHex } from '../../../lib/bits';
import { InputError } from '../../../lib/errors';
import { isForged, resultsOf, type Trial } from './aead/trials';
import type { Files } from './roms';

/** Vectors and test benches take this many blocks from the start of a longer message. */
export const mostVectors = 256;

/** One block as the core sees it: a mode's XORs are outside. */
export interface SimulatedBlock {
  key: bigint;
  decrypt: boolean;
  input: bigint;
  result: bigint;
  label?: number;
  role?: Role;
  /** From the reset to the last result of its run. */
  cycles: number;
  rounds: RoundRow[];
}

/**
 * Each block has a run of its own, so that the work comes in small pieces. But an edited program may
 * use what the block before left in memory, so its blocks share one, as on screen. So do
 * the labelled blocks of a message.
 */
export function* simulatedBlocks(core: Core, whole: Message): Generator<SimulatedBlock> {
  const { aead } = core.design.cipher;
  if (aead && whole.blocks.length > mostVectors)
    throw new InputError(
      `The message has ${whole.blocks.length} blocks, and the limit is ${mostVectors}.`,
    );
  const message = { ...whole, blocks: whole.blocks.slice(0, mostVectors) };
  const decrypt = usesDecryption(message);
  const shared =
    (aead ?? message.program !== undefined) && new Run(core, jobFor(core.design, message));
  let result = 0n;
  for (const [index, value] of cipherInputs(message, core.design.cipher).entries()) {
    const { key, label, role } = at(message.blocks, index);
    const input = feedsBack(message) ? value ^ result : value;
    const cues = [{ block: 0, key, decrypt }];
    const [run, block] = shared ? [shared, index] : [new Run(core, { blocks: [input], cues }), 0];
    if (run.unended) throw new Error(unendedNote(run.unended, core.design));
    result = at(run.outcomes, block).result;
    yield {
      key,
      decrypt,
      input,
      result,
      label,
      role,
      cycles: run.cycles,
      rounds: run.rounds(block),
    };
  }
}

export const labelledOf = (blocks: SimulatedBlock[]): Omit<Trial, 'title'> => ({
  blocks: blocks.map(({ key, input, label }) => ({ key, value: input, label })),
  decrypt: Boolean(blocks[0]?.decrypt),
});

/** An edited program may be wrong, and its values must not pass for the cipher's. */
export function agreeWithModel({ design }: Core, blocks: SimulatedBlock[]): boolean {
  const model = modelOf(design.cipher);
  const expected = model.aead
    ? resultsOf(model, labelledOf(blocks))
    : blocks.map(({ key, input, decrypt }) => model.crypt(key, input, decrypt));
  return blocks.every(({ result }, index) => result === expected[index]);
}

/** Why these blocks have no vectors, if they have none. */
export function vectorProblem(core: Core, blocks: SimulatedBlock[]): string | undefined {
  if (!agreeWithModel(core, blocks)) return 'This run differs from the model.';
  const model = modelOf(core.design.cipher);
  return model.aead && isForged(model, labelledOf(blocks))
    ? 'The tag is wrong, and the vectors would hold the plaintext.'
    : undefined;
}

export function vectorFiles({ design }: Core, blocks: SimulatedBlock[]): Files {
  const { cipher } = design;
  const direction = blocks[0]?.decrypt ? 'decryption' : 'encryption';

  function file(contents: string, bits: number, words: [value: bigint, label: string][]): string {
    return [
      `// ${cipherTitle(cipher)} ${direction}: ${contents}, in the paper's order.`,
      `// Simulated in ${designName(design)}. Read into: logic [${bits - 1}:0] name [0:${words.length - 1}];`,
      ...words.map(([value, label]) => `${toHex(value, bits)} // ${label}`),
      '',
    ].join('\n');
  }
  const byBlock = (part: 'key' | 'input' | 'result' | 'label'): [bigint, string][] =>
    blocks.map(({ role, ...block }, index) => [
      BigInt(block[part] ?? 0),
      `block ${index + 1}${role ? `, ${role}` : ''}`,
    ]);
  const byRound = (part: 'key' | 'after'): [bigint, string][] =>
    blocks.flatMap(({ rounds }, index) =>
      rounds
        .filter(({ round }) => part !== 'key' || hasKey(cipher, round))
        .map((row): [bigint, string] => [
          row[part],
          `block ${index + 1}, ${stepsTitle(cipher, row.round)}`,
        ]),
    );

  // A program may get the right result, and yet mark its rounds wrongly or not at all.
  const model = modelOf(cipher);
  const labelled = labelledOf(blocks);
  const steps =
    model.absorb?.(labelled.blocks, labelled.decrypt).map((each) => each.steps) ??
    blocks.map(({ key, input, decrypt }) => model.steps(key, input, decrypt));
  const showsEvery = (part: 'key' | 'after'): boolean =>
    blocks.every(({ rounds }, index) =>
      at(steps, index).every((step, round) => rounds[round]?.[part] === step[part]),
    );

  const roundKeyBits = sum(cipher.roundKeyWords, ({ bits }) => bits);
  const stateBits = sum(cipher.stateWords ?? cipher.blockWords, ({ bits }) => bits);
  return {
    ...(cipher.aead && { 'labels.hex': file('the label of each block', 8, byBlock('label')) }),
    'keys.hex': file('the key of each block', cipher.keyBits, byBlock('key')),
    'inputs.hex': file('what goes into the cipher', cipher.blockBits, byBlock('input')),
    'results.hex': file('what comes out of it', cipher.blockBits, byBlock('result')),
    ...(showsEvery('key') && {
      'round_keys.hex': file(
        `the ${cipher.aead ? 'constant' : 'key'} of each round`,
        roundKeyBits,
        byRound('key'),
      ),
    }),
    ...(showsEvery('after') && {
      'round_states.hex': file('the state after each round', stateBits, byRound('after')),
    }),
  };
}
