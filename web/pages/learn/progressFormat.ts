// Progress only ever grows, so two copies merge without loss.
import * as z from 'zod/mini';

const format = 'roundscope-progress';
const version = 1;
const largestFileBytes = 2_000_000;

const marks = z.array(z.string());
const schema = z.object({
  format: z.literal(format),
  version: z.literal(version),
  /** Steps of lessons, as "lesson/step". */
  read: marks,
  answered: marks,
  /** Exercises, as "seed/exercise". */
  solved: marks,
});

export type Progress = z.infer<typeof schema>;
export type MarkKind = 'read' | 'answered' | 'solved';
const kinds: MarkKind[] = ['read', 'answered', 'solved'];

export const noProgress: Progress = { format, version, read: [], answered: [], solved: [] };

/** Its errors read on from "The file". */
export function parseProgress(json: unknown): Progress {
  const head = z.object({ format: z.literal(format), version: z.unknown() }).safeParse(json).data;
  if (!head) throw new Error('is not a progress file of RoundScope');
  if (typeof head.version === 'number' && head.version > version) {
    throw new Error(`is from a newer release (format ${head.version}; this one reads ${version})`);
  }
  const { data, error } = schema.safeParse(json);
  if (error) throw new Error(`is damaged at "${error.issues[0]?.path.join('.')}"`);
  return data;
}

export async function readProgressFile(file: Blob): Promise<Progress> {
  if (file.size > largestFileBytes)
    throw new Error('is larger than 2 MB, so it is not a progress file');
  const text = (await file.text()).trim();
  if (!text) throw new Error('is empty');
  if (text.includes('\0') || text.includes('\uFFFD'))
    throw new Error('is not UTF-8 text; if you edited it, save it as UTF-8');
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch {
    throw new Error('is not valid JSON: it was edited or cut short, or is another kind of file');
  }
  return parseProgress(json);
}

export function merged(one: Progress, other: Partial<Progress>): Progress {
  const unions = kinds.map((kind) => [kind, [...new Set([...one[kind], ...(other[kind] ?? [])])]]);
  return { ...one, ...Object.fromEntries(unions) };
}

export const markCount = (progress: Progress): number =>
  kinds.reduce((sum, kind) => sum + progress[kind].length, 0);
