// The cycles outside the rounds. No sentence quotes a text: it must not be seen before its tag is checked.
import type { Moment } from '../../../../ui/diagrams/view';
import { decrypts, phaseOf, steps } from './asconSteps';

/** The permutation that is running, to follow "Round 3 of". */
export function permutationName(moment: Moment): string {
  if (steps.initialises(moment)) return 'initialisation';
  if (steps.finalises(moment)) return 'finalisation';
  return `p8, after ${steps.textHasBegun(moment) ? 'text' : 'associated data'}`;
}

/** What a port moves in this cycle: so many bytes, from this one of the block on. */
export interface Piece {
  first: number;
  bytes: number;
}

const bytesName = (first: number, count: number): string =>
  count === 1
    ? `byte ${first}`
    : `bytes ${first} ${count === 2 ? 'and' : 'to'} ${first + count - 1}`;

function absorbSentence(moment: Moment, { first, bytes }: Piece): string {
  const { frame } = moment;
  const word = `S${frame.number('word')}`;
  const used = Math.min(bytes, frame.number('bytes') - first);
  const [they, s] = used === 1 ? ['is', 's'] : ['are', ''];
  const piece = bytesName(first, used);
  const isData = steps.absorbsData(moment);

  const clauses = [];
  if (used > 0 && isData) clauses.push(`Associated data: ${piece} ${they} XORed into ${word}`);
  else if (used > 0 && decrypts(moment))
    clauses.push(
      `Ciphertext: ${piece} ${they} XORed with ${word} to give plaintext, then replace${s} that part of it`,
    );
  else if (used > 0)
    clauses.push(
      `Plaintext: ${piece} ${they} XORed into ${word}, and the sum leaves as ciphertext`,
    );
  else if (frame.high('u_control.alone_q'))
    clauses.push('The nonce came alone, so the text is empty');
  else
    clauses.push(
      `The ${isData ? 'associated data' : 'text'} has no ${bytesName(first, bytes)} in this block`,
    );

  if (steps.pads(moment)) clauses.push(`The padding 01 goes into ${word}`);
  if (steps.separates(moment)) clauses.push('The top bit of S4 flips, as the text begins');
  if (steps.addsKeyBefore(moment)) clauses.push('The key is XORed into S2 and S3');
  return `${clauses.join('. ')}.`;
}

function tagSentence(moment: Moment, { first, bytes }: Piece): string {
  const { frame } = moment;
  const [piece, word] = [bytesName(first, bytes), `S${3 + frame.number('word')}`];
  if (!decrypts(moment))
    return `The tag leaves on result_o: ${piece}, from ${word}. It depends on the key, the nonce and every byte before it.`;
  if (first + bytes < 16)
    return `The received tag is compared with the true one: ${piece}, with ${word}. The true tag never leaves the core.`;
  return frame.high('tag_is_right')
    ? 'The received tag equals the true one, so result_o is 1. Only now may the plaintext be used.'
    : 'The received tag is not the true one, so result_o is 0. The plaintext must be thrown away.';
}

/** Nothing if no word moves. */
export function transferSentence(moment: Moment, piece: Piece): string | undefined {
  const { frame } = moment;
  const [name, word] = [bytesName(piece.first, piece.bytes), frame.number('word')];
  if (steps.loadsKey(moment))
    return `Key: K${word} takes ${name}, lowest byte first. The key is kept, because each message needs it four times.`;
  if (steps.loadsNonce(moment))
    return `Nonce: S${3 + word} takes ${name}, lowest byte first. S0 takes the constant IV, and S1 and S2 the key.`;
  if (frame.high('absorb')) return absorbSentence(moment, piece);
  return steps.givesTag(moment) ? tagSentence(moment, piece) : undefined;
}

const awaited: Record<string, string> = {
  Key: 'the rest of the key',
  Nonce: 'the rest of the nonce',
  Absorb: 'associated data or text',
  Tag: 'the tag’s block',
};

export const waitSentence = (moment: Moment): string =>
  `The core waits for ${awaited[phaseOf(moment) ?? ''] ?? 'a key or a nonce'}.`;
