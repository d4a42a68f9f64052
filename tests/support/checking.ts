import { stepName } from '../../web/ciphers/cipher';
import { checkLog } from '../../web/features/check/log/checkLog';
import { vectorRun } from '../../web/features/check/log/inputs';
import { toHex } from '../../web/lib/bits';

export const asking = (cipher, run = {}, more = {}) => ({
  cipher,
  runs: [{ ...vectorRun(cipher), ...run }],
  ...more,
});

/** "right", "unknown", "wrong", or "state 17" and "key 4" for the first wrong round. */
export function outcome(question, text) {
  const { verdict, firstWrong, cipher } = checkLog(text, question);
  return verdict === 'wrong' && firstWrong
    ? `${firstWrong.part} ${stepName(cipher, firstWrong.step)}`
    : verdict;
}

export const named = (question, text) =>
  checkLog(text, question)
    .mistakes.map(({ name, detail }) => `${name}. ${detail}`)
    .join(' ');

export const hex = (value, bits = 32) => toHex(BigInt.asUintN(bits, value), bits);
export const lines = (items, print) => items.map(print).join('\n');
export const stepsOf = ({ cipher, runs: [{ key, block, decrypt }] }) =>
  cipher.steps(key, block, decrypt);
