// From a core and a secret key to the file of a challenge.
import { bytesOfBlocks, numberOfBytes } from '../../../ciphers/bytes/byteString';
import { cipherTitle } from '../../../ciphers/cipher';
import { modelOf } from '../../../ciphers/models';
import { type Design, designName } from '../../../designs/design';
import { at, range } from '../../../lib/arrays';
import { InputError } from '../../../lib/errors';
import { count } from '../../../lib/text';
import { spansOf } from '../capture/capture';
import { textBytes } from '../capture/job';
import type { Pair } from '../cpa/source';
import type { Crew, Study } from '../crew/crew';
import { campaign, type CampaignSettings } from '../dfa/campaign';
import type { FaultyPair } from '../dfa/evidence';
import { type About, type ChallengeKind, longestCoreName, mostSamples } from './format';
import type { Table } from './pack';
import { secretBits } from './secret';
import type { SecretRows } from './secretTraces';

export interface Recipe extends Pick<About, 'title' | 'offersAttack'> {
  kind: ChallengeKind;
  key: bigint;
  traces: number;
  noise: number;
  faults: number;
  aim: CampaignSettings['aim'];
}

type Gathering = AsyncGenerator<
  { done: number },
  { facts: Pick<About, 'noise' | 'faults'>; known: Pair; tables: Record<string, Table> }
>;

async function* gatherTraces(crew: Crew, design: Design, recipe: Recipe): Gathering {
  const { key, noise, traces } = recipe;
  const size = textBytes(design.cipher);
  const task = crew.task('secretTraces', { design, key, noise });
  try {
    const empty = await task.run(0);
    const { cycles } = empty;
    if (traces * cycles > mostSamples) {
      throw new InputError(
        `A trace of this core has ${count(cycles, 'sample')}, and a challenge holds up to ${count(mostSamples, 'sample')}. Ask for at most ${count(Math.floor(mostSamples / cycles), 'trace')}.`,
      );
    }
    const counts = [...spansOf(traces, empty)].map(({ from, to }) => to - from);
    const parts: SecretRows[] = [];
    for await (const { rows } of task.each(counts))
      yield { done: parts.push(rows) / counts.length };

    const tables = (Object.keys(empty.rows) as (keyof SecretRows)[]).map(
      (name): [string, Table] => {
        const pieces = parts.map((rows) => rows[name]);
        return name === 'traces'
          ? [name, { type: '<i2', shape: [traces, cycles], pieces }]
          : [name, { type: '|u1', shape: [traces, size], pieces }];
      },
    );
    const { plaintexts, ciphertexts } = at(parts, 0);
    const known = {
      plaintext: numberOfBytes(plaintexts.subarray(0, size)),
      ciphertext: numberOfBytes(ciphertexts.subarray(0, size)),
    };
    return { facts: { noise }, known, tables: Object.fromEntries(tables) };
  } finally {
    task.close();
  }
}

const faultsInOrder = 64;

async function* gatherFaults(crew: Crew, design: Design, recipe: Recipe): Gathering {
  const { key, faults, aim } = recipe;
  const settings = { key, faults, aim, seed: Number(secretBits(30)) };
  let aimed;
  for await (const { done, result } of campaign(crew, design, settings)) {
    aimed = result ?? aimed;
    yield { done: 0.8 * done };
  }
  const { shots = [], places = 0 } = aimed ?? {};
  const orders = range(Math.ceil(faults / faultsInOrder)).map((order) =>
    shots.slice(order * faultsInOrder, (order + 1) * faultsInOrder),
  );
  const pairs: FaultyPair[] = [];
  for await (const part of crew.each('secretFaults', { design, key }, orders))
    yield { done: 0.8 + (0.2 * pairs.push(...part)) / faults };

  const size = textBytes(design.cipher);
  const texts = (name: keyof FaultyPair): Table => ({
    type: '|u1',
    shape: [faults, size],
    pieces: pairs.map((pair) => bytesOfBlocks([pair[name] ?? 0n], 8 * size)),
  });
  const answered = Uint8Array.from(pairs, ({ faulty }) => Number(faulty !== undefined));
  const where = places ? 'at a place that proved useful on a copy of the core' : 'chosen at random';
  return {
    facts: { faults: `Each fault inverted one flip-flop in the last rounds, ${where}.` },
    known: { plaintext: at(pairs, 0).plaintext, ciphertext: at(pairs, 0).right },
    tables: {
      plaintexts: texts('plaintext'),
      ciphertexts: texts('right'),
      faulty_ciphertexts: texts('faulty'),
      answered: { type: '|u1', shape: [faults], pieces: [answered] },
    },
  };
}

/** No two runs give the same file. */
export const makeChallenge: Study<Recipe, Blob> = async function* (crew, design, recipe) {
  const { kind, key, title, offersAttack } = recipe;
  const { cipher } = design;
  const gather = kind === 'traces' ? gatherTraces : gatherFaults;
  const { facts, known, tables } = yield* gather(crew, design, recipe);
  if (modelOf(cipher).crypt(key, known.plaintext, false) !== known.ciphertext) {
    throw new InputError(
      `Under this key, ${designName(design)} does not give the results of ${cipherTitle(cipher)}, so no answer could be confirmed.`,
    );
  }
  const size = textBytes(cipher);
  for (const name of ['plaintext', 'ciphertext'] as const)
    tables[`known_${name}`] = {
      type: '|u1',
      shape: [size],
      pieces: [bytesOfBlocks([known[name]], 8 * size)],
    };
  const about = {
    kind,
    title,
    cipher: cipher.name,
    core: designName(design).slice(0, longestCoreName),
    ...facts,
    offersAttack,
  };
  for await (const bytes of crew.each('packChallenge', undefined, [{ about, tables }]))
    yield { done: 1, result: new Blob([bytes]) };
};
