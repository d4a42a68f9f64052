// Tells a dump from other text, and has the limits of both. The page asks before it starts a worker.
import { decodeText } from '../../lib/decodeText';
import { InputError } from '../../lib/errors';

/** Of what goes in the text field. */
export const pasteLimits = { characters: 100_000, lines: 1000 };
const megabytes = { dump: 500, text: 5 };
/** The bytes 1f 8b 08, read as text. */
const gzipMark = '\x1f\ufffd\b';

/** A VCD opens with one of its declarations. */
export const looksLikeDump = (text: string): boolean =>
  /^\s*\$(date|version|timescale|scope|comment|var)\s/.test(text);

/** Whether a text that is too long for the field may be worth checking as a file. */
export const looksLikeFile = (text: string): boolean =>
  looksLikeDump(text) || /^count\s*=/im.test(text.slice(0, 2000));

/** Says what a file is from its first bytes, and refuses one that is too large or not text. */
export async function kindOf(file: Blob, name: string): Promise<keyof typeof megabytes> {
  const head = await file.slice(0, 1024).text();
  if (!file.size) throw new InputError(`${name} is empty. Its program may not have finished.`);
  if (head.startsWith(gzipMark)) throw new InputError(`${name} is compressed. Unpack it first.`);
  if (/\.(fst|ghw|wlf|wdb|fsdb|lxt2?|vpd)$/i.test(name))
    throw new InputError(
      `${name} is not a VCD. Have the simulator write one, or convert it, as with fst2vcd or wlf2vcd.`,
    );
  const kind = looksLikeDump(head) ? 'dump' : 'text';
  if (file.size <= megabytes[kind] * 1e6) return kind;
  const remedy =
    kind === 'dump' ? 'Dump fewer blocks, or only the core' : 'It is no VCD, which may be larger';
  throw new InputError(
    `${name} has ${Math.ceil(file.size / 1e6)} MB, and the limit is ${megabytes[kind]} MB. ${remedy}.`,
  );
}

export async function textOf(file: Blob, name: string): Promise<string> {
  const text = decodeText(new Uint8Array(await file.arrayBuffer()));
  if (text.includes('\0')) throw new InputError(`${name} is not text. Save it as UTF-8.`);
  return text;
}
