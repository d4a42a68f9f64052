// Traces whose blocks, masks and noise follow from no seed.
import type { Design } from '../../../designs/design';
import { netWords } from '../../../engine/gates/compile';
import { Bench } from '../bench/bench';
import { rowsOf, textBytes } from '../capture/job';
import type { Job } from '../crew/job';
import { digitised, secretWords } from './secret';

export interface TraceSettings {
  design: Design;
  key: bigint;
  noise: number;
}

/** Under the names that they have in the file. */
export interface SecretRows {
  traces: Int16Array;
  plaintexts: Uint8Array;
  ciphertexts: Uint8Array;
  previous_plaintexts: Uint8Array;
  previous_ciphertexts: Uint8Array;
}

const secretSeeds = 8;

/** The blocks are published. If they came from the generator of the masks, they would give those away. */
function drawSecretly({ lanes, timing, core }: Bench): void {
  const start = lanes.start.bind(lanes);
  lanes.start = () => {
    start(...secretWords(secretSeeds));
    const words = netWords * timing.blocks * core.design.cipher.blockBits;
    lanes.words.set(secretWords(words), lanes.block(0));
  };
}

/** An order is for so many new traces. */
export const secretTracesJob: Job<
  TraceSettings,
  number,
  { cycles: number; traced: number; rows: SecretRows }
> = async ({ design, key, noise }, load) => {
  const setup = { key, seed: 0, noise: 0, texts: true, powerOnly: true };
  const bench = Bench.of(await load.gates(design), setup);
  drawSecretly(bench);
  return (count) => {
    const size = count * textBytes(design.cipher);
    const previous = { plaintexts: new Uint8Array(size), ciphertexts: new Uint8Array(size) };
    const { cycles, traced, traces, ...texts } = rowsOf(bench, { from: 0, to: count }, previous);
    const rows = {
      traces: digitised(traces, noise),
      plaintexts: texts.plaintexts,
      ciphertexts: texts.ciphertexts,
      previous_plaintexts: previous.plaintexts,
      previous_ciphertexts: previous.ciphertexts,
    };
    return { cycles, traced, rows };
  };
};
