import { rateBytes } from '../ciphers/bytes/frames';
import type { Design } from '../designs/design';
import { provedMessages } from '../synthesis/provedMessages';
import type { Entries } from '../synthesis/schemas';

export type Proofs = Entries<'proof'>;

/** A processor is left out: where it reads and jumps can depend on the key and the block. */
export const isProvable = ({ programmable }: Design): boolean => !programmable;

export function isProved(proofs: Proofs, { id }: Design): boolean {
  const entry = proofs[id];
  return entry?.status === 'ok' && entry.figures.proved;
}

function messageClaim(): string {
  const bytes = (fullBlocks: number): string =>
    `${fullBlocks * rateBytes} to ${(fullBlocks + 1) * rateBytes - 1} bytes`;
  const shapes = provedMessages.map(
    ({ ad, text }) =>
      `${ad === undefined ? 'no' : `${bytes(ad)} of`} associated data and ${bytes(text)} of text`,
  );
  return (
    'Proved to encrypt and decrypt correctly, and to accept only the right tag, for every key, nonce, ' +
    `content and power-up state: after a reset, a message with ${shapes.join(', then one with ')}. ` +
    'Other lengths, later messages, key changes and pauses are tested, not proved.'
  );
}

function claim({ cipher, component, decrypts, ports, protection }: Design): string {
  if (cipher.aead) return messageClaim();
  if (component) {
    return 'Proved to give one round of the cipher for every round key and block; that is not a whole cipher.';
  }
  const [keys, tested] =
    ports.keyLifetime === 'fixed'
      ? ['every key whose round keys are in the ROM', 'later blocks and pauses']
      : ['every key', 'later blocks, key changes and pauses'];
  const masks =
    (ports.shares ? ', every sharing of them' : '') + (ports.randomBits ? ', all random bits' : '');
  return (
    `Proved to ${decrypts ? 'encrypt and decrypt' : 'encrypt'} the first block after a reset ` +
    `correctly for ${keys}, every block${masks} and every power-up state; ${tested} are tested, not proved.` +
    (protection ? ' The proof says nothing about the defence.' : '')
  );
}

/** One sentence on what was proved about a design, and what was not. */
export function proofSentence(proofs: Proofs, design: Design): string {
  if (!isProvable(design)) {
    return 'Not proved: the processor and its own program are only tested, on sample keys and blocks.';
  }
  const entry = proofs[design.id];
  if (!entry) return 'Not proved: no proof has been run.';
  if (entry.status === 'timeout') {
    return `Not proved: the proof timed out after ${entry.limitSeconds} s.`;
  }
  if (entry.status === 'failed') return `Not proved: the proof could not run (${entry.reason}).`;
  return entry.figures.proved ? claim(design) : `Proved wrong: ${entry.figures.counterexample}`;
}
