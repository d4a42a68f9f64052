// A project in storage, in backups, in links and in ZIPs. Every released version must stay readable.
import * as z from 'zod/mini';
import { InputError } from '../../../lib/errors';
import type { Project } from '../project';
import { projectLimits } from './limits';
import { plainPath } from './paths';

/** `z.record` would drop the key `__proto__`. */
const texts = z.custom<Record<string, string>>(
  (value) =>
    typeof value === 'object' &&
    value !== null &&
    !Array.isArray(value) &&
    Object.values(value).every((text) => typeof text === 'string'),
);

const projectHead = { format: 'roundscope-project', version: 1 } as const;

const workOn = z.object({
  id: z.string(),
  file: z.optional(z.object({ name: z.string(), text: z.string(), from: z.optional(z.string()) })),
  reached: z.optional(z.object({ standing: z.enum(['right', 'complete']), digest: z.string() })),
});

const settings = {
  format: z.literal(projectHead.format),
  version: z.literal(projectHead.version),
  name: z.string(),
  top: z.optional(z.string()),
  parameters: texts,
  defines: texts,
  cipher: z.optional(z.string()),
  protocol: z.optional(z.string()),
  assignment: z.optional(workOn),
};

export const savedProject = z.object({ ...settings, files: texts });
export type SavedProject = z.infer<typeof savedProject>;

/** In a ZIP the files stand beside it, so it only lists them. */
export const manifest = z.object({ ...settings, files: z.array(z.string()) });
export const manifestName = 'roundscope.json';

export const toSaved = (project: Project): SavedProject => ({ ...projectHead, ...project });

export function fromSaved(saved: Project): Project {
  const { name, files, top, parameters, defines, cipher, protocol, assignment } = saved;
  return { name, files, top, parameters, defines, cipher, protocol, assignment };
}

export const plainName = (name: string): string =>
  name.replace(/\s+/g, ' ').trim().slice(0, projectLimits.nameLength) || 'Untitled';

/** For a project that someone else may have written. */
export const withPlainNames = (project: Project): Project => ({
  ...project,
  name: plainName(project.name),
  files: Object.fromEntries(
    Object.entries(project.files).map(([path, text]) => [plainPath(path) || '_', text]),
  ),
});

/** `what` starts the message of the error. */
export function parseAs<T>(schema: z.ZodMiniType<T>, text: string, what: string): T {
  let json;
  try {
    json = JSON.parse(text);
    return schema.parse(json);
  } catch {
    const isNewer = json?.format === projectHead.format && json.version > projectHead.version;
    throw new InputError(
      `${what} is ${isNewer ? 'from a newer release of RoundScope' : 'damaged'}.`,
    );
  }
}

export const sameTexts = (one: Record<string, string>, other: Record<string, string>): boolean =>
  Object.keys(one).length === Object.keys(other).length &&
  Object.entries(one).every(([key, text]) => other[key] === text);

/** Whether they differ in nothing that a build depends on. */
export const sameContent = (one: Project, other: Project): boolean =>
  (['top', 'cipher', 'protocol'] as const).every((key) => one[key] === other[key]) &&
  (['files', 'parameters', 'defines'] as const).every((key) => sameTexts(one[key], other[key]));
