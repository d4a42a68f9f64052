// What the store needs for a message of bytes.
import { callsPerMessage } from '../../../ciphers/bytes/cmac';
import type { Design } from '../../../designs/design';
import { limitNote, mostCycles, type Watch } from '../../../engine/work';
import { count } from '../../../lib/text';
import { simulator } from '../../../ui/simulator';
import { openSession, RunTooLong, type Session } from '../session';
import type { ByteTask } from './reading';

export { randomised, turned } from './changes';
export { readByteForm } from './reading';

/** Only a processor is slow enough to come near the limit. */
async function checkLength(design: Design, { bytes, settings }: ByteTask): Promise<void> {
  const { mode, nonce, ad, text } = bytes;
  if (!design.programmable || mode === 'aead' || settings.program !== undefined) return;
  const { blockBits } = design.cipher;
  const lengths = { nonce: nonce.length, ad: ad.length, text: text.length };
  // CTR calls the core once for each block, as CMAC does.
  const calls = callsPerMessage(mode === 'ctr-cmac' ? mode : 'cmac', blockBits, lengths);
  const cycles = Math.round(calls * (await simulator().measure(design, false)).perBlock);
  if (cycles > mostCycles)
    throw new RunTooLong(`This message would take about ${count(cycles, 'cycle')}. ${limitNote}`);
}

export async function openByteSession(
  design: Design,
  task: ByteTask,
  watch: Watch,
): Promise<Session> {
  const { bytes, secondBytes, settings } = task;
  await checkLength(design, task);
  const [first, second] = await Promise.all([
    simulator().plan(design, bytes, settings),
    secondBytes && simulator().plan(design, secondBytes, settings),
  ]);
  watch.signal?.throwIfAborted();
  const session = await openSession(design, first.calls, { ...watch, second: second?.calls });
  return { ...session, bytes: { message: bytes, ...first, second } };
}
