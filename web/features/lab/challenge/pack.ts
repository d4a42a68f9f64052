// Writes the file of a challenge.
import { zipSync } from 'fflate';
import { type Layout, npyHeader } from '../capture/npy';
import type { Job } from '../crew/job';
import { type About, formatName, formatVersion } from './format';

/** The pieces follow each other. */
export interface Table extends Layout {
  pieces: ArrayBufferView[];
}

export interface Contents {
  about: About;
  tables: Record<string, Table>;
}

function npyFile({ pieces, ...layout }: Table): Uint8Array {
  const all = [npyHeader(layout), ...pieces];
  const file = new Uint8Array(all.reduce((sum, { byteLength }) => sum + byteLength, 0));
  let place = 0;
  for (const { buffer, byteOffset, byteLength } of all) {
    file.set(new Uint8Array(buffer, byteOffset, byteLength), place);
    place += byteLength;
  }
  return file;
}

/** As an array of text, the description survives `numpy.savez`, and needs no pickle. */
function aboutTable(about: About): Table {
  const text = JSON.stringify({ format: formatName, version: formatVersion, ...about });
  const codes = Uint32Array.from(text, (character) => character.codePointAt(0) ?? 0);
  return { type: `<U${codes.length}`, shape: [], pieces: [codes] };
}

export function packed({ about, tables }: Contents): Uint8Array<ArrayBuffer> {
  const files = Object.entries({ about: aboutTable(about), ...tables }).map(
    ([name, table]) => [`${name}.npy`, npyFile(table)] as const,
  );
  return zipSync(Object.fromEntries(files), { level: 1 }) as Uint8Array<ArrayBuffer>;
}

export const packJob: Job<undefined, Contents, Uint8Array<ArrayBuffer>> = async () => packed;
