import { greatest } from 'd3-array';
import { bitsOf, type Kind } from '../../../ciphers/cipher';
import { readTyped } from '../../../ciphers/hex';
import { type Message, modeOutputs } from '../../../ciphers/message';
import { type Design, designKey, designTitle } from '../../../designs/design';
import { unendedNote } from '../../../engine/runs/programRun';
import { RemoteRun } from '../../../engine/worker/remoteRun';
import { at } from '../../../lib/arrays';
import { toHex } from '../../../lib/bits';
import { simulator } from '../../../ui/simulator';
import { useLoaded } from '../../../ui/useLoaded';
import { describeWorkload, type BlockWorkload } from '../workload/workload';
import { asGivenTo, type Lane, raceMessage } from './lane';

export interface RaceInput {
  text: string;
  value?: bigint;
  remark?: string;
  problem?: string;
}

/** As wide as the widest cipher needs. Until one is typed, that cipher's published vector. */
export function raceInput(
  racers: Design[],
  kind: Kind,
  { decrypt }: BlockWorkload,
  typed?: string,
): RaceInput {
  const cipher = greatest(racers, (design) => bitsOf(design.cipher, kind))?.cipher;
  if (!cipher) return { text: '' };
  const bits = bitsOf(cipher, kind);
  const usual = cipher.vector?.[kind === 'key' ? 'key' : decrypt ? 'ciphertext' : 'plaintext'];
  const text = typed ?? toHex(usual ?? 0n, bits);
  const reading = readTyped(text, cipher, kind);
  return reading.ok
    ? { text, value: reading.value, remark: reading.note }
    : { text, problem: `It ${reading.problem}.` };
}

/** Fetches all that the race will show, so that a step never waits. */
async function runLane(design: Design, plain: Message, signal: AbortSignal): Promise<Lane> {
  const { message, bytes } = await asGivenTo(design, plain);
  const run = await RemoteRun.open(simulator(), design, message);
  try {
    const { cycles, segments, outcomes, expected, unended } = run.facts;
    if (unended) throw new Error(`${designTitle(design)}: ${unendedNote(unended, design)}`);
    const outputs = modeOutputs(
      message,
      outcomes.map(({ result }) => result),
    );
    const blocks: Lane['blocks'] = [];
    for (const [index, outcome] of outcomes.entries()) {
      signal.throwIfAborted();
      const output = at(outputs, index);
      blocks.push({
        ...outcome,
        rounds: await run.rounds(index),
        output,
        correct: output === expected[index],
      });
    }
    return { design, message, bytes, cycles, segments, blocks };
  } finally {
    run.close();
  }
}

export function useLanes(
  racers: Design[],
  workload: BlockWorkload,
  key?: bigint,
  block?: bigint,
): ReturnType<typeof useLoaded<Lane[]>> {
  const inputs = [racers.map(designKey), key, block, describeWorkload(workload)].join(' ');
  return useLoaded(inputs, async (signal) => {
    const lanes: Lane[] = [];
    if (key === undefined || block === undefined) return lanes;
    for (const design of racers) {
      signal.throwIfAborted();
      lanes.push(await runLane(design, raceMessage(design, key, block, workload), signal));
    }
    return lanes;
  });
}
