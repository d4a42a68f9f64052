// The proof of one core, in the shape of a flow, so that it is hashed, limited and stored as one.
import { modelOf } from '../../web/ciphers/models';
import type { Design } from '../../web/designs/design';
import { loadRomFiller } from '../../web/designs/loadRomFiller';
import { mask } from '../../web/lib/bits';
import { provedMessages } from '../../web/synthesis/provedMessages';
import { findWitness } from '../../web/synthesis/proof/abc';
import { proveMessages } from '../../web/synthesis/proof/messages';
import { describeCounterexample, proveBlock, type Verdict } from '../../web/synthesis/proof/prove';
import type { Flow, Workbench } from '../synthesis/flow';
import { elaborate, elaboration } from './elaborate';

const directionsOf = ({ decrypts }: Design): ('encrypt' | 'decrypt')[] =>
  decrypts ? ['encrypt', 'decrypt'] : ['encrypt'];

const script = (design: Design): string => elaboration(design, { keepRoms: true });

/** Any key will do that has no pattern. */
const sampleKey = ({ cipher }: Design): bigint => (3n ** 200n) & mask(cipher.keyBits);

/** The proof takes a ROM to hold the round keys, so that must be what the catalogue puts there. */
async function checkRoms(design: Design): Promise<void> {
  const key = sampleKey(design);
  const roundKeys = modelOf(design.cipher)
    .steps(key, 0n, false)
    .map((step) => step.key);
  for (const [name, words] of Object.entries((await loadRomFiller(design))?.(key) ?? {})) {
    if (String(words) !== String(roundKeys))
      throw new Error(`${name} does not hold the round keys.`);
  }
}

/** A verdict for each direction of the RTL on the bench. */
export async function verdictsOn(bench: Workbench, design: Design): Promise<Verdict[]> {
  await checkRoms(design);
  const circuit = await elaborate(bench, script(design));
  const prove = design.cipher.aead ? proveMessages : proveBlock;
  const verdicts = [];
  for (const direction of directionsOf(design)) {
    const decrypt = direction === 'decrypt';
    verdicts.push(await prove(circuit, design, decrypt, (miter) => findWitness(bench, miter)));
  }
  return verdicts;
}

export const proofFlow: Flow<'proof'> = {
  // One result of the model stands for the model.
  files: (design) => ({
    'claim.json': JSON.stringify({
      script: script(design),
      ports: design.ports,
      directions: directionsOf(design),
      messages: design.cipher.aead && provedMessages,
      model: String(modelOf(design.cipher).crypt(sampleKey(design), 0n, false)),
    }),
  }),

  async measure(bench, design) {
    const refuted = (await verdictsOn(bench, design)).find((verdict) => !verdict.proved);
    return refuted
      ? { proved: false, counterexample: describeCounterexample(design, refuted) }
      : { proved: true, directions: directionsOf(design) };
  },

  faulty: ({ proved }) => !proved,

  summary: (result) =>
    result.proved
      ? `Proved to ${result.directions.join(' and ')}`
      : `WRONG. ${result.counterexample}`,
};
