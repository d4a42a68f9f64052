// What a project's text says about its cipher. That orders the guesses, and decides nothing.
import type { CipherModel } from '../../../ciphers/cipher';
import { models } from '../../../ciphers/models';
import type { Project } from '../project';
import type { Rtl } from '../stages';

const mostKeys = 8;

export interface Clues {
  /** The ciphers to try, the likeliest first. */
  ciphers: CipherModel[];
  /** Above 0 if the user or the text names its family. */
  mentions: (cipher: CipherModel) => number;
  /** The text speaks of decrypting. */
  decrypts: boolean;
  /** The text speaks of masking. */
  masks: boolean;
  /** Keys that a core without a key input may have inside. */
  fixedKeys: (cipher: CipherModel) => bigint[];
}

export function cluesIn(rtl: Rtl, project: Project): Clues {
  const text = rtl.used
    .map((path) => `${path}\n${project.files[path] ?? ''}`)
    .join('\n')
    .toLowerCase();
  const top = rtl.top.toLowerCase();
  const scores = new Map<CipherModel, number>();
  const found = new Map<string, boolean>();
  function score(pattern: string): number {
    const expression = new RegExp(pattern);
    if (!found.has(pattern)) found.set(pattern, expression.test(text));
    return 4 * Number(expression.test(top)) + Number(found.get(pattern));
  }
  for (const model of models) {
    const family = `(?<![a-z])${model.family.toLowerCase()}`;
    // LED and PRESENT are also plain words, which should not outweigh another cipher's name.
    const weight = ['LED', 'PRESENT'].includes(model.family)
      ? 2 * Math.sign(score('cipher|crypt|s_?box'))
      : 3;
    const named = score(family) * weight;
    // SIMON, SPECK and GIFT go by their block first, and the others by their key alone.
    const { blockBits, keyBits } = model;
    const sizes = ['SIMON', 'SPECK', 'GIFT'].includes(model.family)
      ? [`${blockBits}`, `${blockBits}\\D?${keyBits}`]
      : [`${keyBits}`];
    const sized = sizes.reduce((sum, size) => sum + score(`${family}\\D?${size}(?!\\d)`), 0);
    scores.set(model, Number(model.name === project.cipher) + named + sized);
  }
  const mentions = (cipher: CipherModel): number => scores.get(cipher) ?? 0;
  // Narrow ports suit many sizes. A core holds a block, a key and a few counters.
  const misfit = ({ blockBits, keyBits }: CipherModel): number =>
    Math.abs(rtl.circuit.flipFlops.length - 24 - blockBits - keyBits);
  return {
    ciphers: models
      .filter(({ name }) => !project.cipher || name === project.cipher)
      .sort((a, b) => mentions(b) - mentions(a) || misfit(a) - misfit(b)),
    mentions,
    decrypts: score('decrypt|decipher|(?<![a-z])dec(?![a-z])') > 0,
    masks: score('masked|masking|threshold|(?<![a-z])(n?shares|share ?\\d|dom)(?![a-z])') > 0,
    fixedKeys({ keyBits, vector }) {
      const written = [
        ...text.matchAll(new RegExp(`\\b${keyBits} ?'h ?([\\da-f][\\da-f_]*)`, 'g')),
      ].map(([, digits = '']) =>
        BigInt.asUintN(keyBits, BigInt(`0x${digits.replaceAll('_', '')}`)),
      );
      return [...new Set([0n, vector?.key ?? 0n, ...written])].slice(0, mostKeys);
    },
  };
}

/** By their names in the text, and then by how well a latency fits their rounds. */
export function likeliest(ciphers: CipherModel[], clues: Clues, latency = 0): CipherModel[] {
  const spare = ({ rounds }: CipherModel): number =>
    latency && Math.min(latency < rounds - 1 ? 4 : Math.abs(latency - rounds), 4);
  return ciphers.toSorted((a, b) => clues.mentions(b) - clues.mentions(a) || spare(a) - spare(b));
}
