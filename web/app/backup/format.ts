// One file with all that a user keeps in the browser. Every released version must stay readable.
import * as z from 'zod/mini';
import { savedProject } from '../../features/build/projects/format';
import { savedInFile } from '../../features/compare/own/format';
import { limits } from '../../features/compare/own/point';
import { Refusal, refuse } from '../../features/compare/own/reading/numbers';
import { markKinds, progressFormat, progressSchema } from '../../features/learn/progressFormat';
import { draftsSchema } from '../../features/processor/editor/draftsFormat';
import { listOf } from '../../lib/schemas';

export const backupHead = { format: 'roundscope-backup', version: 1 } as const;

/** Each part is as the browser stores it, with a version of its own. */
const version1 = z.object({
  format: z.literal(backupHead.format),
  version: z.literal(backupHead.version),
  ownResults: z.optional(savedInFile),
  progress: z.optional(progressSchema),
  programs: z.optional(draftsSchema),
  projects: z.optional(listOf(savedProject)),
  theme: z.optional(z.enum(['light', 'dark'])),
});

export type Backup = z.infer<typeof version1>;

/** Above what `localStorage` holds, in any script, with several projects of the largest size. */
const mostMegabytes = 100;

const mostItems: [path: string, most: number, noun: string][] = [
  ['ownResults.results', limits.rows, 'results'],
  ['programs.drafts', 2000, 'program drafts'],
  ['projects', 1000, 'projects'],
  ...markKinds.map((kind): [string, number, string] => [
    `progress.${kind}`,
    100_000,
    'marks of progress',
  ]),
];

/** `JSON.parse` takes tens of bytes for each value, however short. A result has at most 18. */
const mostValues = 30 * limits.rows;

const foreign = 'The file is not one that RoundScope saved.';

const tooMany = (most: number, noun: string): string =>
  `The file has more than ${most.toLocaleString('en')} ${noun}, which is the limit.`;

/** A bracket or a comma stands before each value. Those in strings, as in Verilog, do not count. */
function limitValues(json: string): void {
  let [seen, inString] = [0, false];
  for (const [mark] of json.matchAll(/\\.|["[{,]/g)) {
    if (mark === '"') inString = !inString;
    else if (!inString && ++seen > mostValues) refuse(tooMany(mostValues, 'values'));
  }
}

function parseJson(text: string): unknown {
  if (!text) refuse('The file is empty.');
  // A user's own text may hold U+FFFD, but `backupText` writes that as an escape.
  if (/[\0\ufffd]/.test(text))
    refuse('The file is not UTF-8 text. If you edited it, save it as UTF-8.');
  if (!text.startsWith('{'))
    refuse(`${foreign} A table of results goes into Your results, in Compare.`);
  limitValues(text);
  try {
    return JSON.parse(text);
  } catch {
    throw new Refusal('The file is not valid JSON: it was edited or cut short.');
  }
}

const at = (json: unknown, path: string): unknown =>
  path.split('.').reduce((part, name) => (part as Record<string, unknown>)?.[name], json);

/** Also takes the progress files of the first release. Throws a `Refusal` that names the cause. */
export async function readBackup(file: Blob): Promise<Backup> {
  if (file.size > mostMegabytes * 2 ** 20) {
    refuse(`The file is larger than ${mostMegabytes} MB, which is the limit.`);
  }
  const parsed = parseJson((await file.text()).trim());
  const json =
    at(parsed, 'format') === progressFormat ? { ...backupHead, progress: parsed } : parsed;
  if (at(json, 'format') !== backupHead.format) refuse(foreign);
  for (const [path, most, noun] of mostItems) {
    const items = at(json, path);
    if (Array.isArray(items) && items.length > most) {
      refuse(tooMany(most, noun));
    }
  }
  const { data, error } = version1.safeParse(json);
  if (data) return data;
  const path = error.issues[0]?.path.join('.') ?? '';
  const version = at(json, path.endsWith('version') ? path : `${path}.version`);
  return Number(version) > 1
    ? refuse('The file is from a newer release of RoundScope.')
    : refuse(`The file is damaged at "${path}".`);
}

export const backupText = (backup: Backup): string =>
  `${JSON.stringify(backup).replaceAll('\ufffd', '\\ufffd')}\n`;
