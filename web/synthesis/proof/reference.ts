import type { Cipher } from '../../ciphers/cipher';
import type { Bits, Graph } from '../../netlist/graph';
import { aes, gift, led, present, rectangle, twine } from './models/layered';
import type { Model, ModelMaker, Step } from './models/model';
import { nonceAlone } from './models/sponge';
import { simon, speck } from './models/twoWords';

const makers: Record<string, ModelMaker> = {
  SIMON: simon,
  SPECK: speck,
  AES: aes,
  PRESENT: present,
  LED: led,
  TWINE: twine,
  RECTANGLE: rectangle,
  GIFT: gift,
};

export function modelIn(graph: Graph, cipher: Cipher, decrypt: boolean): Model {
  const model = makers[cipher.family]?.(graph, cipher, decrypt);
  if (!model) throw new Error(`${cipher.family} has no model in web/synthesis/proof/models/.`);
  return model;
}

/** A cipher's `steps` and `crypt`, for a key and a block of literals. */
export function referenceOf(
  graph: Graph,
  cipher: Cipher,
  { key, block, decrypt }: { key: Bits; block: Bits; decrypt: boolean },
): { steps: Step[]; result: Bits } {
  if (cipher.aead) return nonceAlone(graph, key, block);
  const model = modelIn(graph, cipher, decrypt);
  const keys = model.expand(key);
  let state = block;
  const steps = (decrypt ? keys.reverse() : keys).map((roundKey, index) => ({
    key: roundKey,
    after: (state = model.step(state, roundKey, index)),
  }));
  return { steps, result: state };
}
