import type { Design } from '../../designs/design';
import { headlineWithCipher } from '../../features/check/verdict';
import { InputError } from '../../lib/errors';
import { tell } from '../output';
import { buildSources, type SourceOptions } from '../workbench/sources';

/** Nothing after an error that standard error has told of. */
export async function ownCore(
  paths: string[],
  options: SourceOptions,
): Promise<Design | undefined> {
  const built = await buildSources(paths, options);
  if (!built) return undefined;
  const { verdict, rtl } = built;
  const design = built.fullDesign();
  if (!design) {
    throw new InputError(
      `No way was found to run ${rtl.top} as a cipher. \`roundscope check\` says more, and --protocol gives one.`,
    );
  }
  if (verdict && verdict.verdict !== 'right')
    tell(`roundscope: warning: This core is not known to be right. ${headlineWithCipher(verdict)}`);
  return design;
}
