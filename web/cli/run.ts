import type { ByteMessage } from '../ciphers/bytes/byteMessage';
import { hexOfBytes } from '../ciphers/bytes/byteString';
import { reorder } from '../ciphers/cipher';
import { type Message, modeOutputs, usesDecryption } from '../ciphers/message';
import { jobFor } from '../engine/job';
import type { Core } from '../engine/machine';
import { runBytes } from '../engine/runs/byteRun';
import { measureCycles } from '../engine/runs/measure';
import { toHex } from '../lib/bits';
import { loadCore, readDesign } from './inputs';
import { type MessageOptions, readMessage, refuseNoMessage } from './message';
import { printLines } from './output';

async function runBlocks(core: Core, message: Message, json?: boolean): Promise<void> {
  const { cipher } = core.design;
  const outcomes = core.start('bulk', jobFor(core.design, message)).runTo().outcomes();
  const outputs = modeOutputs(
    message,
    outcomes.map(({ result }) => result),
  ).map((output) => toHex(reorder(output, cipher, 'block', message.order), cipher.blockBits));
  const cycles = measureCycles(core, usesDecryption(message));

  if (json) return printLines(JSON.stringify({ outputs, cycles }));
  const { latency, perBlock, keySetup } = cycles;
  await printLines(
    ...outputs,
    `Simulated cycles: latency ${latency}, per block ${perBlock}, key set-up ${keySetup}`,
  );
}

async function runMessage(core: Core, message: ByteMessage, json?: boolean): Promise<void> {
  const { output, cycles } = runBytes(core, message);
  const { authentic } = output;
  const [text, tag] = [output.text, output.tag].map((bytes) => bytes && hexOfBytes(bytes));
  const textName = message.decrypt ? 'plaintext' : 'ciphertext';

  if (json) await printLines(JSON.stringify({ [textName]: text, tag, authentic, cycles }));
  if (authentic === false) {
    throw new Error(
      `The tag is wrong${message.mode === 'cmac' ? '' : ', so there is no plaintext'}.`,
    );
  }
  if (json) return;
  await printLines(
    ...(text === undefined ? [] : [`${message.decrypt ? 'Plaintext' : 'Ciphertext'}: ${text}`]),
    ...(tag ? [`Tag: ${tag}`] : []),
    ...(authentic ? ['The tag is right.'] : []),
    `Simulated cycles: ${cycles}`,
  );
}

export async function run(id: string, options: MessageOptions & { json?: boolean }): Promise<void> {
  const design = readDesign(id);
  refuseNoMessage(options, design);
  const message = await readMessage(options, design);
  const core = await loadCore(design);
  await ('blocks' in message
    ? runBlocks(core, message, options.json)
    : runMessage(core, message, options.json));
}
