// The outputs that a loaded file gives. They go by key and block, so no edit can leave a stale one.
import { create } from 'zustand';
import type { Cipher } from '../../../ciphers/cipher';
import type { Session } from '../session';

export interface KnownAnswer {
  value: bigint;
  line: number;
}

export const answerName = (cipher: Cipher, key: bigint, block: bigint, decrypt: boolean): string =>
  `${cipher.name} ${key} ${block} ${decrypt}`;

export const useKnownAnswers = create<{ fileName: string; answers: Map<string, KnownAnswer> }>(
  () => ({
    fileName: '',
    answers: new Map(),
  }),
);

/** For each listed block of a run. */
export const answersFor = (
  { design, message }: Session,
  answers: Map<string, KnownAnswer>,
): (KnownAnswer | undefined)[] =>
  message.blocks.map(({ key, value }) =>
    message.mode === 'ecb'
      ? answers.get(answerName(design.cipher, key, value, message.decrypt))
      : undefined,
  );
