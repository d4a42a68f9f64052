// Builds a student's project with the assignment's settings over the student's own.
import type { Yosys } from '../../../../synthesis/tool/yosys';
import { buildCore, type TriedBuild } from '../../../build/build';
import type { Project } from '../../../build/project';
import { isVerilog } from '../../../build/projects/paths';
import { isBlankProtocol } from '../../../build/protocol/language/parse';
import type { AssessOptions } from '../../assessment';
import type { CoreCheck } from '../../assignment';

export interface Built {
  build: TriedBuild;
  project: Project;
  notes: string[];
  choices: string[];
}

const mostTops = 2;
const ownProtocol =
  'It was driven by your own protocol. Its cycles count, but what holds and steers the ports is in no area.';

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

  // A broken bench that has ports, or the starter that was left over, may have passed for the core.
  const [first = '', ...others] = build.tops;
  const mark = build.verdict?.verdict;
  const isDoubtful =
    !project.top && mark !== 'right' && (mark === 'unknown' || isNamedAsBench(first));
  for (const top of isDoubtful
    ? others.filter((each) => !isNamedAsBench(each)).slice(0, mostTops)
    : []) {
    const other = await buildCore(yosys, { ...project, top }, options);
    if (other.verdict?.verdict !== 'right' && !(isNamedAsBench(first) && other.fit)) continue;
    build = other;
    break;
  }

  const { rtl } = build;
  const isGuessed =
    !project.top &&
    rtl &&
    Object.keys(given.files).some((path) => isVerilog(path) && !rtl.used.includes(path));
  const choices = isGuessed
    ? [`No top is chosen, so \`${rtl.top}\` was taken to be the core.`]
    : [];
  const isOwn = protocol !== check.protocol && !isBlankProtocol(protocol);
  return { build, project, choices, notes: isOwn ? [ownProtocol] : [] };
}
