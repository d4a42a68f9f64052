// Who has the same netlist as another, or as a core that everyone can have.
import { group } from 'd3-array';
import type { Assessment } from '../assessment';
import type { Assignment } from '../assignment';
import type { SameNetlist } from '../grading/results';

/** What `SameNetlist.known` calls the assignment's own files. */
export const starterName = 'the starter';

export interface KnownCore {
  name: string;
  fingerprint: string;
}

export interface Known {
  /** For each of the assignment's checks, if the starter builds. */
  starter: (string | undefined)[];
  cores: KnownCore[];
}

/** The checks that are compared. Beside a core, an S-box that equals everyone's says nothing. */
function tellingChecks({ checks }: Pick<Assignment, 'checks'>): number[] {
  const hasCore = checks.some(({ kind }) => kind === 'core');
  return checks.flatMap(({ kind }, index) => (!hasCore || kind === 'core' ? [index] : []));
}

/** One for each row. Those who left the starter as it was are not also listed for each other. */
export function sameNetlists(
  assignment: Pick<Assignment, 'checks'>,
  rows: { name: string; assessment?: Assessment }[],
  known: Known,
): SameNetlist[] {
  const telling = tellingChecks(assignment);
  const starter = telling.map((index) => known.starter[index]).join();
  const works = rows.map(({ name, assessment }) => {
    const prints = telling.map((index) => assessment?.checks[index]?.fingerprint);
    return { name, prints, all: prints.join() };
  });
  const alike = group(works, ({ all }) => all);

  return works.map(({ name, prints, all }) => {
    if (!prints.some(Boolean)) return { submissions: [], known: [] };
    if (all === starter) return { submissions: [], known: [starterName] };
    const cores = known.cores.filter(({ fingerprint }) => prints.includes(fingerprint));
    return {
      submissions: (alike.get(all) ?? []).map((each) => each.name).filter((each) => each !== name),
      known: [...new Set(cores.map((core) => core.name))],
    };
  });
}
