import { speckRotations } from '../../../ciphers/speck';
import { at } from '../../../lib/arrays';
import type { Bits } from '../../../netlist/graph';
import { add, andWords, constantBits, subtract, xorWords } from '../../../netlist/words';
import { cut, type Model, type ModelMaker, rotated } from './model';

type Round = (x: Bits, y: Bits, key: Bits) => [x: Bits, y: Bits];

const stepOf =
  (round: Round): Model['step'] =>
  (state, key) => {
    const [x, y] = round(state.slice(key.length), state.slice(0, key.length), key);
    return [...y, ...x];
  };

export const simon: ModelMaker = (graph, { blockBits, constants }, decrypt) => {
  const n = blockBits / 2;
  const xor = (...words: Bits[]): Bits => xorWords(graph, ...words);
  const f = (x: Bits): Bits => xor(andWords(graph, rotated(x, 1), rotated(x, 8)), rotated(x, 2));
  return {
    expand(key) {
      const k = cut(key, n);
      const m = k.length;
      constants.forEach((constant, i) => {
        const t = xor(rotated(at(k, i + m - 1), -3), ...(m === 4 ? [at(k, i + 1)] : []));
        k.push(xor(at(k, i), t, rotated(t, -1), constantBits(constant, n)));
      });
      return k;
    },
    step: stepOf((x, y, k) => (decrypt ? [y, xor(x, f(y), k)] : [xor(y, f(x), k), x])),
  };
};

export const speck: ModelMaker = (graph, { blockBits, constants }, decrypt) => {
  const n = blockBits / 2;
  const [alpha, beta] = speckRotations(n);
  const forward: Round = (x, y, k) => {
    const sum = xorWords(graph, add(graph, rotated(x, -alpha), y), k);
    return [sum, xorWords(graph, rotated(y, beta), sum)];
  };
  const backward: Round = (x, y, k) => {
    const oldY = rotated(xorWords(graph, y, x), -beta);
    return [rotated(subtract(graph, xorWords(graph, x, k), oldY), alpha), oldY];
  };
  return {
    expand(key) {
      const l = cut(key, n);
      const k = l.splice(0, 1);
      constants.forEach((counter, i) => {
        const [nextL, nextK] = forward(at(l, i), at(k, i), constantBits(counter, n));
        l.push(nextL);
        k.push(nextK);
      });
      return k;
    },
    step: stepOf(decrypt ? backward : forward),
  };
};
