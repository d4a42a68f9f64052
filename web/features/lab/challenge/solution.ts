// Sets the Lab's own attacks on a challenge. They see only what the file holds.
import { hasAttack } from '../cpa/attack/attacks';
import { type WholeKey, wholeKey } from '../cpa/wholeKey';
import type { Study } from '../crew/crew';
import { type Analysis, hasDfa } from '../dfa/evidence';
import type { Challenge } from './format';

export interface Solution {
  /** How many traces or faults it has read. */
  used: number;
  key?: bigint;
  cpa?: WholeKey;
  dfa?: Analysis;
}

export const canAttack = ({ held, cipher }: Challenge): boolean =>
  held ? hasAttack(cipher) : hasDfa(cipher);

const faultsInOrder = 32;

/** Only the cipher of the design counts. */
export const solve: Study<Challenge, Solution> = async function* (crew, design, challenge) {
  const { cipher, known, held, faults } = challenge;
  if (held) {
    for await (const { done, result: cpa } of wholeKey(crew, design, { held, pair: known }))
      yield { done, result: cpa && { used: cpa.history.at(-1)?.traces ?? 0, key: cpa.key, cpa } };
    return;
  }
  const solver = crew.task('dfaSolver', { cipher, known });
  try {
    for (let first = 0; first < faults.length; first += faultsInOrder) {
      const dfa = await solver.run(faults.slice(first, first + faultsInOrder));
      const used = dfa.findings.length;
      yield { done: used / faults.length, result: { used, key: dfa.key, dfa } };
      if (dfa.key !== undefined) return;
    }
  } finally {
    solver.close();
  }
};
