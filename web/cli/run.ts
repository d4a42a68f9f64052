import { reorder } from '../ciphers/cipher';
import { modeOutputs, usesDecryption } from '../ciphers/message';
import { jobFor } from '../engine/job';
import { measureCycles } from '../engine/runs/measure';
import { toHex } from '../lib/bits';
import { loadCore, type MessageOptions, readDesign, readMessage } from './inputs';
import { printLines } from './output';

export async function run(id: string, options: MessageOptions & { json?: boolean }): Promise<void> {
  const design = readDesign(id);
  const { cipher } = design;
  const message = readMessage(options, design);
  const core = await loadCore(design);
  const outcomes = core.start('bulk', jobFor(design, message)).runTo().outcomes();
  const outputs = modeOutputs(
    message,
    outcomes.map(({ result }) => result),
  ).map((output) => toHex(reorder(output, cipher, 'block', message.order), cipher.blockBits));
  const cycles = measureCycles(core, usesDecryption(message));

  if (options.json) return printLines(JSON.stringify({ outputs, cycles }));
  const { latency, perBlock, keySetup } = cycles;
  await printLines(
    ...outputs,
    `Simulated cycles: latency ${latency}, per block ${perBlock}, key set-up ${keySetup}`,
  );
}
