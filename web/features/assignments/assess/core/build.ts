// Builds a student's project with the assignment's settings over the student's own.
import type { Yosys } from '../../../../synthesis/tool/yosys';
import { buildCore, type TriedBuild } from '../../../build/build';
import type { Project } from '../../../build/project';
import { isBlankProtocol } from '../../../build/protocol/language/parse';
import type { AssessOptions } from '../../assessment';
import type { CoreCheck } from '../../assignment';

export interface Built {
  build: TriedBuild;
  project: Project;
  notes: string[];
}

const isNamedAsBench = (top: string): boolean => /(^|[_\d])tb([_\d]|$)|test|bench/i.test(top);

export async function buildFor(
  yosys: Yosys,
  check: CoreCheck,
  given: Project,
  { seed, signal }: AssessOptions,
): Promise<Built> {
  const { cipher, directions } = check;
  const protocol = isBlankProtocol(check.protocol) ? given.protocol : check.protocol;
  const project = {
    ...given,
    cipher,
    top: check.top ?? (given.top?.trim() || undefined),
    protocol,
  };
  const options = { seed, signal, only: directions.length === 1 ? directions[0] : undefined };
  let build = await buildCore(yosys, project, options);

  // A bench that has ports, or whose header is broken, may have passed for the core.
  const [first = '', ...others] = build.tops;
  const next = others.find((top) => !isNamedAsBench(top));
  if (!project.top && next && isNamedAsBench(first) && build.verdict?.verdict !== 'right') {
    const other = await buildCore(yosys, { ...project, top: next }, options);
    if (other.fit) build = other;
  }

  const isGuessed = !project.top && build.rtl && build.tops.length > 1;
  const notes = [
    isGuessed && `No top is chosen, so \`${build.rtl?.top}\` was taken to be the core.`,
    protocol !== check.protocol &&
      !isBlankProtocol(protocol) &&
      'It was driven by your own protocol. Its cycles count, but what holds and steers the ports is in no area.',
  ];
  return { build, project, notes: notes.filter((note) => typeof note === 'string') };
}
