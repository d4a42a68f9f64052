// The core that a command of the Lab works on: one of the catalogue, or the user's own.
import { existsSync } from 'node:fs';
import { type Design, designName } from '../../designs/design';
import { findDesign } from '../../designs/registry';
import { seededKey } from '../../features/lab/bench/seededKey';
import { InputError } from '../../lib/errors';
import { readDesign, readValue } from '../inputs';
import { withSources } from '../ownSources';
import { strayWord } from '../paths';
import type { SourceOptions } from '../workbench/sources';
import type { CrewOptions } from './study';

export type SubjectOptions = SourceOptions & CrewOptions & { seed: number; key?: string };

const onlyForHdl = ['top', 'cipher', 'parameter', 'define', 'protocol'] as const;

/** An id goes before a folder of the same name, which `./` names. */
export async function onSubject(
  names: string[],
  options: SubjectOptions,
  work: (design: Design) => Promise<void>,
): Promise<void> {
  const [first = '', another] = names;
  const isId = findDesign(first) ?? (!existsSync(first) && !/[./\\]/.test(first));
  if (!isId) {
    return withSources(names, async () => {
      const design = await (await import('./ownCore')).ownCore(names, options);
      if (design) await work(design);
    });
  }
  const design = readDesign(first);
  if (another !== undefined) throw strayWord(another);
  const idle = onlyForHdl.find((name) => options[name] !== undefined);
  if (idle)
    throw new InputError(`--${idle} needs HDL, and ${design.id} is a design of the catalogue.`);
  return work(design);
}

export function keyOf(design: Design, { key: text, seed }: SubjectOptions): bigint {
  const key =
    text === undefined ? seededKey(design, seed) : readValue('The key', text, design.cipher, 'key');
  if (key === (design.built?.fixedKey ?? key)) return key;
  throw new InputError(`${designName(design)} has another key written into it. Leave out --key.`);
}
