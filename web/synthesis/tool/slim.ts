// Makes the one file that we ship from the package @yowasp/yosys. It runs only where that is installed.
import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { parseTar } from 'nanotar';
import { memoryMegabytes, shareSection } from './binary.ts';

const packageFile = (name: string): Promise<Buffer> =>
  readFile(join(createRequire(import.meta.url).resolve('@yowasp/yosys'), '..', name));

/** The libraries that our recipes use. The rest is for other makers' FPGAs. */
const isNeeded = (path: string): boolean => /^(choices\/|xilinx\/|[^/]+$)/.test(path);

const [customSection, memorySection] = [0, 5];

function encodeNumber(value: number): number[] {
  return value < 128 ? [value] : [(value & 127) | 128, ...encodeNumber(value >>> 7)];
}

function decodeNumber(bytes: Uint8Array, at: number): { value: number; next: number } {
  const byte = bytes[at] ?? 0;
  if (byte < 128) return { value: byte, next: at + 1 };
  const { value, next } = decodeNumber(bytes, at + 1);
  return { value: 128 * value + (byte & 127), next };
}

const section = (id: number, body: Uint8Array): Uint8Array[] => [
  Uint8Array.of(id, ...encodeNumber(body.length)),
  body,
];

/** The section declares one memory with no upper limit: a count, a flag and its first size. */
function capped(memory: Uint8Array): Uint8Array {
  if (memory[0] !== 1 || memory[1] !== 0) throw new Error('Yosys declares its memory differently.');
  return Uint8Array.of(1, 1, ...memory.subarray(2), ...encodeNumber(16 * memoryMegabytes));
}

/** The package has no licence file, but Yosys's notice heads each of its libraries. */
export async function yosysNotice(): Promise<string> {
  const archive = parseTar(await packageFile('yosys-resources.0.tar'));
  const text = archive.find(({ name }) => name === 'techmap.v')?.text ?? '';
  const [notice] = /yosys -- [^]*?THIS SOFTWARE\.\n \*\n(?= \* +---)/.exec(text) ?? [];
  if (!notice) throw new Error('Yosys’s licence notice has moved.');
  return notice.replace(/^ \* */gm, '').trim();
}

/** Without its 21 MB for debuggers, with a limit to its memory, and with its libraries inside. */
export async function slimYosys(): Promise<Buffer<ArrayBuffer>> {
  const [whole, archive] = await Promise.all([
    packageFile('yosys.core.wasm'),
    packageFile('yosys-resources.0.tar'),
  ]);
  const parts: Uint8Array[] = [whole.subarray(0, 8)];
  for (let at = 8; at < whole.length;) {
    const id = whole.readUint8(at);
    const { value: length, next } = decodeNumber(whole, at + 1);
    const body = whole.subarray(next, (at = next + length));
    if (id !== customSection)
      parts.push(...section(id, id === memorySection ? capped(body) : body));
  }
  const share = parseTar(archive)
    .filter(({ name, type }) => type === 'file' && isNeeded(name))
    .map(({ name, text }) => [`share/${name}`, text]);
  const named = String.fromCharCode(shareSection.length) + shareSection;
  parts.push(
    ...section(customSection, Buffer.from(named + JSON.stringify(Object.fromEntries(share)))),
  );
  return Buffer.concat(parts);
}
