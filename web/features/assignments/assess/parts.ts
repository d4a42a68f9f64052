// The parts of ciphers that a logic check can name. They are cut from the proof's reference models.
import { aesLayers, aesSbox } from '../../../ciphers/aes';
import type { Cipher } from '../../../ciphers/cipher';
import { giftSbox } from '../../../ciphers/gift';
import { inverseOf } from '../../../ciphers/layers';
import { presentSbox } from '../../../ciphers/present';
import { rectangleSbox } from '../../../ciphers/rectangle';
import { twineSbox } from '../../../ciphers/twine';
import { at, range } from '../../../lib/arrays';
import type { Bits, Graph } from '../../../netlist/graph';
import { muxWords, resized } from '../../../netlist/words';
import { presentNextKey, presentPermuted } from '../../../synthesis/proof/models/layered';
import { cut, linearGates, substituted } from '../../../synthesis/proof/models/model';
import { modelIn } from '../../../synthesis/proof/reference';

export interface PartWord {
  name: string;
  bits: number;
  role: 'data' | 'key' | 'control';
  /** No output depends on it, so it needs no port. */
  isSpare?: boolean;
}

export interface Part {
  name: string;
  inputs: PartWord[];
  outputs: PartWord[];
  /** Inputs and outputs are in the order of their words. */
  gates: (graph: Graph, inputs: Bits[]) => Bits[];
}

const words = (role: PartWord['role'], bits: number, ...names: string[]): PartWord[] =>
  names.map((name) => ({ name, bits, role }));

/** From `x` to `y`. */
const layer = (name: string, bits: number, gates: (graph: Graph, x: Bits) => Bits): Part => ({
  name,
  inputs: words('data', bits, 'x'),
  outputs: words('data', bits, 'y'),
  gates: (graph, inputs) => [gates(graph, at(inputs, 0))],
});

function substitution(name: string, table: number[], bits = Math.log2(table.length)): Part {
  return layer(name, bits, (graph, x) =>
    cut(x, Math.log2(table.length)).flatMap((cell) => substituted(graph, cell, table)),
  );
}

const sboxes = (table: number[]): Part[] => [
  substitution('sbox', table),
  substitution('inverse-sbox', inverseOf(table)),
];

/** One that is neither the first nor the last, as those may differ. */
const wholeRound = (cipher: Cipher, keyBits = cipher.blockBits): Part => ({
  name: 'round',
  inputs: [...words('data', cipher.blockBits, 'state'), ...words('key', keyBits, 'k')],
  outputs: words('data', cipher.blockBits, 'state_next'),
  gates: (graph, inputs) => [modelIn(graph, cipher, false).step(at(inputs, 0), at(inputs, 1), 1)],
});

function twoWordRound(cipher: Cipher, decrypt: boolean): Part {
  const n = cipher.blockBits / 2;
  return {
    name: decrypt ? 'inverse-round' : 'round',
    inputs: [...words('data', n, 'x', 'y'), ...words('key', n, 'k')],
    outputs: words('data', n, 'x_next', 'y_next'),
    gates: (graph, [x = [], y = [], k = []]) =>
      cut(modelIn(graph, cipher, decrypt).step([...y, ...x], k, 0), n).reverse(),
  };
}

/** `k0` is the oldest round key, and `z` is this step's bit of the constant sequence. */
function simonKeyStep(cipher: Cipher): Part {
  const [n, m] = [cipher.blockBits / 2, cipher.keyWords.length];
  const keys = words('key', n, ...range(m).map((word) => `k${word}`));
  return {
    name: 'key-step',
    inputs: [
      ...keys.map((word, index) => (m > 2 && index === m - 2 ? { ...word, isSpare: true } : word)),
      ...words('control', 1, 'z'),
    ],
    outputs: words('key', n, 'k_next'),
    gates(graph, inputs) {
      function under(z: bigint): Bits {
        const constants = [(at(cipher.constants, 0) & ~1n) | z];
        const { expand } = modelIn(graph, { ...cipher, constants }, false);
        return at(expand(inputs.slice(0, m).flat()), m);
      }
      return [muxWords(graph, at(at(inputs, m), 0), under(1n), under(0n))];
    },
  };
}

/** It is a round whose key is the number of the step. */
function speckKeyStep(cipher: Cipher): Part {
  const n = cipher.blockBits / 2;
  const counterBits = Math.ceil(Math.log2(cipher.rounds - 1));
  return {
    name: 'key-step',
    inputs: [...words('key', n, 'l', 'k'), ...words('control', counterBits, 'i')],
    outputs: words('key', n, 'l_next', 'k_next'),
    gates: (graph, [l = [], k = [], i = []]) =>
      twoWordRound(cipher, false).gates(graph, [l, k, resized(i, n)]),
  };
}

const presentKeyStep = ({ keyBits }: Cipher): Part => ({
  name: 'key-step',
  inputs: [...words('key', keyBits, 'key'), ...words('control', 5, 'counter')],
  outputs: words('key', keyBits, 'key_next'),
  gates: (graph, [key = [], counter = []]) => [presentNextKey(graph, key, counter)],
});

function aesLinearLayers(decrypt: boolean): Part[] {
  const { start, mix } = aesLayers(decrypt);
  return Object.entries({ 'shift-rows': at(start, 1), 'mix-columns': mix }).map(([name, linear]) =>
    layer(decrypt ? `inverse-${name}` : name, 128, (graph, x) =>
      linearGates(graph, linear, 128)(x),
    ),
  );
}

const twoWordRounds = (cipher: Cipher): Part[] =>
  [false, true].map((decrypt) => twoWordRound(cipher, decrypt));

const byFamily: Record<string, (cipher: Cipher) => Part[]> = {
  SIMON: (cipher) => [...twoWordRounds(cipher), simonKeyStep(cipher)],
  SPECK: (cipher) => [...twoWordRounds(cipher), speckKeyStep(cipher)],
  PRESENT: (cipher) => [
    ...sboxes(presentSbox),
    substitution('sbox-layer', presentSbox, 64),
    layer('permutation', 64, (_, x) => presentPermuted(x, false)),
    layer('inverse-permutation', 64, (_, x) => presentPermuted(x, true)),
    wholeRound(cipher),
    presentKeyStep(cipher),
  ],
  AES: (cipher) => [
    ...sboxes(range(256).map(aesSbox)),
    ...[false, true].flatMap(aesLinearLayers),
    wholeRound(cipher),
  ],
  GIFT: () => sboxes(giftSbox),
  LED: () => sboxes(presentSbox),
  TWINE: (cipher) => [substitution('sbox', twineSbox), wholeRound(cipher, 32)],
  RECTANGLE: (cipher) => [...sboxes(rectangleSbox), wholeRound(cipher)],
};

export const partsOf = (cipher: Cipher): Part[] => byFamily[cipher.family]?.(cipher) ?? [];

export const findPart = (cipher: Cipher, name: string): Part | undefined =>
  partsOf(cipher).find((part) => part.name === name);
