// The core that a command of the Lab works on: one of the catalogue, or the user's own.
import { existsSync } from 'node:fs';
import type { Design } from '../../designs/design';
import { findDesign } from '../../designs/registry';
import { InputError } from '../../lib/errors';
import { readDesign } from '../inputs';
import { withSources } from '../ownSources';
import { strayWord } from '../paths';
import type { SourceOptions } from '../workbench/sources';
import type { CrewOptions } from './study';

export type SubjectOptions = SourceOptions & CrewOptions;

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
