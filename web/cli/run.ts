import { toHex } from '../ciphers/bits';
import { reorder } from '../ciphers/cipher';
import { modeOutputs, usesDecryption } from '../ciphers/message';
import { jobFor } from '../sim/job';
import { Machine } from '../sim/machine';
import { measureCycles } from '../sim/measure';
import { loadCore, type MessageOptions, readDesign, readMessage } from './inputs';

export async function run(id: string, options: MessageOptions & { json?: boolean }): Promise<void> {
  const design = readDesign(id);
  const { cipher } = design;
  const message = readMessage(options, design);
  const core = await loadCore(design);
  const outcomes = new Machine(core, 'bulk', jobFor(design, message)).runTo().outcomes();
  const outputs = modeOutputs(
    message,
    outcomes.map(({ result }) => result),
  ).map((output) => toHex(reorder(output, cipher, 'block', message.order), cipher.blockBits));
  const cycles = measureCycles(core, usesDecryption(message));

  if (options.json) return console.log(JSON.stringify({ outputs, cycles }));
  console.log(outputs.join('\n'));
  const { latency, perBlock, keySetup } = cycles;
  console.log(
    `Simulated cycles: latency ${latency}, per block ${perBlock}, key set-up ${keySetup}`,
  );
}
