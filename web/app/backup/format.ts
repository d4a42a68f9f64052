// One file with all that a user keeps in the browser. Every released version must stay readable.
import * as z from 'zod/mini';
import { savedInFile } from '../../features/compare/own/format';
import { limits } from '../../features/compare/own/point';
import { Refusal, refuse } from '../../features/compare/own/reading/numbers';
import { progressFormat, progressSchema } from '../../features/learn/progressFormat';
import { draftsSchema } from '../../features/processor/editor/draftsFormat';

export const backupHead = { format: 'roundscope-backup', version: 1 } as const;

/** Each part is as the browser stores it, with a version of its own. */
const version1 = z.object({
  format: z.literal(backupHead.format),
  version: z.literal(backupHead.version),
  ownResults: z.optional(savedInFile),
  progress: z.optional(progressSchema),
  programs: z.optional(draftsSchema),
  theme: z.optional(z.enum(['light', 'dark'])),
});

export type Backup = z.infer<typeof version1>;

/** Above what a browser stores for a site, in any script. */
const mostMegabytes = 20;

const mostItems: [path: string, most: number, noun: string][] = [
  ['ownResults.results', limits.rows, 'results'],
  ['programs.drafts', 2000, 'program drafts'],
  ...['read', 'answered', 'solved'].map((kind): [string, number, string] => [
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

function parseJson(text: string): unknown {
  if (!text) refuse('The file is empty.');
  // A user's own text may hold U+FFFD, but `backupText` writes that as an escape.
  if (/[\0\ufffd]/.test(text))
    refuse('The file is not UTF-8 text. If you edited it, save it as UTF-8.');
  if (!text.startsWith('{'))
    refuse(`${foreign} A table of results goes into Your results, in Compare.`);
  const beforeValue = /[[{,]/g;
  for (let seen = 0; beforeValue.test(text); seen++) {
    if (seen > mostValues) refuse(tooMany(mostValues, 'values'));
  }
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
  return path.endsWith('version') && Number(at(json, path)) > 1
    ? refuse('The file is from a newer release of RoundScope.')
    : refuse(`The file is damaged at "${path}".`);
}

export const backupText = (backup: Backup): string =>
  `${JSON.stringify(backup).replaceAll('\ufffd', '\\ufffd')}\n`;
