import type { Cipher } from '../../ciphers/cipher';
import type { Bits, Graph } from '../../netlist/graph';
import { aes, gift, led, present, rectangle, twine } from './models/layered';
import type { Model, ModelMaker } from './models/model';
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

/** `Cipher.steps` for a key and a block of literals. */
export function referenceSteps(
  graph: Graph,
  cipher: Cipher,
  { key, block, decrypt }: { key: Bits; block: Bits; decrypt: boolean },
): { key: Bits; after: Bits }[] {
  const model = modelIn(graph, cipher, decrypt);
  const keys = model.expand(key);
  let state = block;
  return (decrypt ? keys.reverse() : keys).map((roundKey, index) => ({
    key: roundKey,
    after: (state = model.step(state, roundKey, index)),
  }));
}
