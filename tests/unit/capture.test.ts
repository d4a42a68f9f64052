import { unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { loadGates } from '../../wasm/cores/gates';
import { designById } from '../../web/designs/registry';
import { Bench, textOf } from '../../web/features/lab/bench/bench';
import { spansOf } from '../../web/features/lab/capture/capture';
import { sizeInWords } from '../../web/features/lab/capture/sizeInWords';
import { zippedCapture } from '../../web/features/lab/capture/zipped';
import { range } from '../../web/lib/arrays';
import { studied } from '../support/lab';

const design = designById('simon32_64-nkap');
const setup = { key: 5n, seed: 3, noise: 2, groups: [7n, undefined], mostCycles: 6 };

test('row i is trace i % 128 of its batch, across runs and with any number of workers', async () => {
  const bench = Bench.of(await loadGates(design), { ...setup, texts: true });
  const traces = 128 * bench.timing.traced + 5;
  const filesBy = async (workers) => {
    const zip = await studied(zippedCapture, design, { setup, traces }, workers);
    return Object.entries(unzipSync(new Uint8Array(await zip.arrayBuffer()))).map(
      ([name, bytes]) => [name, Buffer.from(bytes.subarray(128))],
    );
  };
  const [files, byThree] = [await filesBy(1), await filesBy(3)];
  expect(files.map(([, bytes], index) => bytes.equals(byThree[index][1]))).not.toContain(false);
  const file = Object.fromEntries(files);
  expect(file['groups.npy']).toHaveLength(traces);

  for (const row of [0, 130, traces - 1]) {
    const [batch, trace] = [Math.floor(row / 128), row % 128];
    const saved = {
      power: range(6).map((cycle) => file['traces.npy'].readFloatLE(4 * (6 * row + cycle))),
      plaintext: BigInt(file['plaintexts.npy'].readUInt32BE(4 * row)),
      ciphertext: BigInt(file['ciphertexts.npy'].readUInt32BE(4 * row)),
      group: file['groups.npy'][row],
    };
    let measured;
    bench.watch(batch, batch + 1, {
      onBatch() {
        measured = {
          power: range(6).map((cycle) => bench.power(batch)[128 * cycle + trace]),
          plaintext: textOf(bench.plaintexts(batch), trace),
          ciphertext: textOf(bench.ciphertexts(batch), trace),
          group: bench.groups(batch)[trace],
        };
      },
    });
    expect(saved).toEqual(measured);
  }
});

test('long traces come in small orders, which end with each run', () => {
  expect([...spansOf(700, { cycles: 8000, traced: 3 })].map(({ to }) => to)).toEqual([
    256, 384, 640, 700,
  ]);
});

test('sizes', () => {
  expect([0, 999, 999_999, 1_234_567_890].map(sizeInWords)).toEqual([
    '0 bytes',
    '999 bytes',
    '1 MB',
    '1.23 GB',
  ]);
});
