import { rm, statfs } from 'node:fs/promises';
import { dirname, join, resolve } from 'node:path';
import { PassThrough } from 'node:stream';
import { type Design, designName } from '../../designs/design';
import type { Setup } from '../../features/lab/bench/bench';
import {
  type CaptureFile,
  captureStudy,
  type Piece,
  totalBytes,
} from '../../features/lab/capture/capture';
import { npyBytes } from '../../features/lab/capture/npy';
import { sizeInWords } from '../../features/lab/capture/sizeInWords';
import type { Step } from '../../features/lab/experiments/experiment';
import { at } from '../../lib/arrays';
import { toHex } from '../../lib/bits';
import { InputError } from '../../lib/errors';
import { count, inWords } from '../../lib/text';
import { readValue } from '../inputs';
import { checkWritable, presentAt, printLines, writeFiles } from '../output';
import { runStudy } from './study';
import { keyOf, onSubject, type SubjectOptions } from './subject';

interface Options extends SubjectOptions {
  traces: number;
  noise: number;
  masks: boolean;
  fixed?: string;
  cycles?: number;
  output: string;
  force?: boolean;
}

const mostBytes = 100e9;

const groupsFile = 'groups.npy';

function readSetup(design: Design, options: Options): Setup {
  const { cipher } = design;
  const { seed, noise, fixed, cycles: mostCycles } = options;
  const key = keyOf(design, options);
  const groups: Setup['groups'] =
    fixed === undefined
      ? undefined
      : [readValue('The fixed block', fixed, cipher, 'block'), undefined];
  return { key, seed, noise, groups, mostCycles, unmasked: !options.masks };
}

/** Groups that an earlier capture left would be taken for those of the new traces, so they count too. */
async function checkFolder({ output, force }: Options): Promise<void> {
  if (!output.trim()) throw new InputError('The name of the folder is empty.');
  for (const name of ['traces.npy', 'plaintexts.npy', 'ciphertexts.npy', groupsFile]) {
    const path = join(output, name);
    await checkWritable(path, { makeFolders: true });
    if (!force && (await presentAt(path))) {
      throw new InputError(
        `${path} exists. Nothing was written. Choose another folder, or overwrite with --force.`,
      );
    }
  }
}

async function checkRoom(folder: string, files: CaptureFile[]): Promise<void> {
  let place = resolve(folder);
  while (!(await presentAt(place))) place = dirname(place);
  const { bavail, bsize, blocks } = await statfs(place);
  // Some file systems give no size.
  const [needed, free] = [totalBytes(files), blocks ? bavail * bsize : Infinity];
  if (needed <= Math.min(free, mostBytes)) return;
  const limit =
    needed > mostBytes
      ? `the limit is ${sizeInWords(mostBytes)}`
      : `the disk has ${sizeInWords(free)} free`;
  throw new InputError(
    `The files would take ${sizeInWords(needed)}, and ${limit}. Ask for fewer --traces or --cycles.`,
  );
}

/** The files grow side by side, so the core runs only once. */
async function writePieces(
  folder: string,
  first: Piece,
  rest: AsyncIterable<Step<Piece>>,
): Promise<void> {
  const sinks = first.files.map(({ name }) => {
    const stream = new PassThrough({ objectMode: true, highWaterMark: 1 });
    // The same error ends the write.
    stream.on('error', () => undefined);
    const written = writeFiles([{ path: join(folder, name), text: stream }], { makeFolders: true });
    return { stream, written };
  });
  async function feed(): Promise<void> {
    const put = ({ bytes }: Piece): Promise<unknown> =>
      Promise.all(
        sinks.map(
          ({ stream }, index) =>
            new Promise((resolve, reject) =>
              stream.write(bytes[index], (error) => (error ? reject(error) : resolve(error))),
            ),
        ),
      );
    await put(first);
    for await (const { result } of rest) if (result) await put(result);
    // The traces go first, since they are the likeliest to fail.
    for (const { stream, written } of sinks) await (stream.end(), written);
  }
  const writes = sinks.map(({ written }) => written);
  try {
    await Promise.all([...writes, feed()]);
  } catch (error) {
    for (const { stream } of sinks) stream.destroy(error as Error);
    await Promise.allSettled(writes);
    throw error;
  }
}

function report(design: Design, setup: Setup, files: CaptureFile[], options: Options): string {
  const { traces, output, seed, noise } = options;
  const cyclesPerTrace = at(at(files, 0).shape, 1);
  const key = toHex(setup.key, design.cipher.keyBits);
  if (!options.json) {
    return (
      `Wrote ${count(traces, 'simulated trace')} of ${count(cyclesPerTrace, 'cycle')} to ${output}: ` +
      `${inWords(files.map(({ name }) => name))}, ${sizeInWords(totalBytes(files))} in all.\n` +
      `The key is ${key}.`
    );
  }
  const written = files.map((file) => ({
    path: join(output, file.name),
    dtype: file.type === '<f4' ? 'float32' : 'uint8',
    shape: file.shape,
    bytes: npyBytes(file),
  }));
  const facts = { design: designName(design), key, seed, noise, traces, cyclesPerTrace };
  return JSON.stringify({ ...facts, files: written }, undefined, 2);
}

export async function capture(names: string[], options: Options): Promise<void> {
  const { output, traces } = options;
  await checkFolder(options);
  await onSubject(names, options, async (design) => {
    const setup = readSetup(design, options);
    const steps = runStudy(captureStudy, design, { setup, traces }, options);
    try {
      const first = (await steps.next()).value?.result as Piece;
      await checkRoom(output, first.files);
      await writePieces(output, first, steps);
      if (!setup.groups) await rm(join(output, groupsFile), { force: true });
      await printLines(report(design, setup, first.files, options));
    } finally {
      await steps.return();
    }
  });
}
