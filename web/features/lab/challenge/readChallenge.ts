import * as z from 'zod/mini';
import { asconAead128 } from '../../../ciphers/ascon';
import { type Cipher, factsOf } from '../../../ciphers/cipher';
import { models } from '../../../ciphers/models';
import { range } from '../../../lib/arrays';
import { InputError } from '../../../lib/errors';
import { count, quoted } from '../../../lib/text';
import { textOf } from '../bench/bench';
import { textBytes } from '../capture/job';
import type { HeldTraces } from '../cpa/source';
import { type FaultyPair, mostFaults } from '../dfa/evidence';
import {
  type About,
  aboutSchema,
  type Challenge,
  formatName,
  formatVersion,
  mostSamples,
  mostTraces,
} from './format';
import { type NpyArray, readNpy } from './npyArray';
import { type Entries, entriesOf } from './npzEntries';

const longestAbout = 10_000;

const shapeText = (shape: (number | string)[]): string => `(${shape.join(', ')})`;

const badArray = (name: string, problem: string): InputError =>
  new InputError(`has an array "${name}" that ${problem}`);

async function arrayIn(entries: Entries, name: string): Promise<NpyArray> {
  const bytes = await entries.get(name)?.();
  if (!bytes) throw new InputError(`lacks the array "${name}"`);
  try {
    return readNpy(bytes);
  } catch (error) {
    throw error instanceof InputError ? badArray(name, error.message) : error;
  }
}

/** A size that is given in words may be any. */
async function numbersIn(
  entries: Entries,
  name: string,
  wanted: (number | string)[],
): Promise<NpyArray> {
  const array = await arrayIn(entries, name);
  const { shape, kind } = array;
  if (/[US]/.test(kind)) throw badArray(name, 'holds text, where numbers are needed');
  const fits = wanted.every((size, index) => typeof size === 'string' || size === shape[index]);
  if (fits && shape.length === wanted.length) return array;
  throw badArray(name, `has the shape ${shapeText(shape)}, where ${shapeText(wanted)} is needed`);
}

async function readAbout(entries: Entries): Promise<About> {
  if (!entries.has('about')) {
    throw new InputError(
      entries.has('traces')
        ? 'has traces, but not the array "about" that makes them a challenge'
        : 'is a ZIP, but holds no challenge',
    );
  }
  const array = await arrayIn(entries, 'about');
  const foreign = badArray('about', 'does not describe a challenge of RoundScope');
  if (array.count > longestAbout || !/[US]/.test(array.kind)) throw foreign;
  let fields: { format?: unknown; version?: unknown } | null;
  try {
    fields = JSON.parse(String.fromCodePoint(...array.values().filter(Boolean))) as typeof fields;
  } catch {
    throw foreign;
  }
  if (fields?.format !== formatName || typeof fields.version !== 'number') throw foreign;
  if (fields.version > formatVersion)
    throw new InputError('was made by a later release of RoundScope. Open it with that release');
  const about = z.safeParse(aboutSchema, fields);
  if (about.success) return about.data;
  throw badArray('about', `has no valid ${quoted(String(about.error.issues[0]?.path[0]))}`);
}

/** Four words for each text, lowest first, as the bench has them. `rows` is empty for a single text. */
async function textsIn(
  entries: Entries,
  name: string,
  cipher: Cipher,
  ...rows: number[]
): Promise<Uint32Array> {
  const size = textBytes(cipher);
  const array = await numbersIn(entries, name, [...rows, size]);
  const values = array.values();
  const lowestFirst = new Uint8Array((16 * values.length) / size);
  for (let index = 0, row = 0; index < values.length; row++) {
    for (let byte = size - 1; byte >= 0; byte--) {
      const value = values[index++] as number;
      if (value !== (value & 255)) throw badArray(name, `holds ${value}, which is not a byte`);
      lowestFirst[16 * row + byte] = value;
    }
  }
  return new Uint32Array(lowestFirst.buffer);
}

function limitCount(found: number, noun: string, most: number): void {
  if (!found) throw new InputError(`has no ${noun}s`);
  if (found > most)
    throw new InputError(
      `has ${count(found, noun)}, and the limit is ${most.toLocaleString('en')}`,
    );
}

async function readTraces(entries: Entries, cipher: Cipher): Promise<HeldTraces> {
  const array = await numbersIn(entries, 'traces', ['traces', 'cycles']);
  const [rows = 0, cycles = 0] = array.shape;
  limitCount(rows, 'trace', mostTraces);
  limitCount(rows * cycles, 'sample', mostSamples);
  const power = array.values();
  if (!power.every(Number.isFinite))
    throw badArray('traces', 'holds something other than a finite number');
  const texts = async (prefix: string): Promise<NonNullable<HeldTraces['before']>> => ({
    plaintexts: await textsIn(entries, `${prefix}plaintexts`, cipher, rows),
    ciphertexts: await textsIn(entries, `${prefix}ciphertexts`, cipher, rows),
  });
  const before = entries.has('previous_plaintexts') ? await texts('previous_') : undefined;
  return { count: rows, cycles, power, ...(await texts('')), before };
}

async function readFaults(entries: Entries, cipher: Cipher): Promise<FaultyPair[]> {
  const array = await numbersIn(entries, 'answered', ['faults']);
  const [rows = 0] = array.shape;
  limitCount(rows, 'fault', mostFaults);
  const answered = array.values();
  const plaintexts = await textsIn(entries, 'plaintexts', cipher, rows);
  const right = await textsIn(entries, 'ciphertexts', cipher, rows);
  const faulty = await textsIn(entries, 'faulty_ciphertexts', cipher, rows);
  return range(rows).map((row) => ({
    plaintext: textOf(plaintexts, row),
    right: textOf(right, row),
    faulty: answered[row] ? textOf(faulty, row) : undefined,
  }));
}

async function challengeIn(entries: Entries): Promise<Challenge> {
  const about = await readAbout(entries);
  const model = [...models, asconAead128].find(({ name }) => name === about.cipher);
  if (!model)
    throw new InputError(`is for the cipher ${quoted(about.cipher)}, which this release lacks`);
  const cipher = factsOf(model);
  const known = {
    plaintext: textOf(await textsIn(entries, 'known_plaintext', cipher), 0),
    ciphertext: textOf(await textsIn(entries, 'known_ciphertext', cipher), 0),
  };
  return about.kind === 'traces'
    ? { about, cipher, known, held: await readTraces(entries, cipher) }
    : { about, cipher, known, faults: await readFaults(entries, cipher) };
}

/** It goes by what the file holds, never by its name. */
export async function readChallenge(file: Blob, name: string): Promise<Challenge> {
  try {
    return await challengeIn(await entriesOf(file));
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new InputError(`The file ${quoted(name)} ${error.message}.`);
  }
}
