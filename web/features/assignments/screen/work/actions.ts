// What a student does with their work, and what they are told of it.
import { goTo } from '../../../../ui/address/display';
import type { Project } from '../../../build/project';
import { gather } from '../../../build/projects/gather';
import { openProject } from '../../../build/projects/store';
import { addGathered, type Offer, orTell } from '../../../build/screen/projects/actions';
import { tell } from '../../../build/screen/projects/notice';
import type { Check } from '../../assignment';
import { displacedBy } from './earlier';
import { keepAsVersion, starterProject } from './shelved';
import type { Work } from './useWork';

/** The open version stays as it is, beside the new one. */
function beginVersion(work: Work, content: Partial<Project>, text: string): void {
  const wasKept = work.versions.length > 0;
  const fresh = starterProject(work);
  const id = keepAsVersion({
    ...fresh,
    ...content,
    name: fresh.name,
    assignment: fresh.assignment,
  });
  work.open(id);
  tell({
    about: id,
    text: wasKept ? `${text} What you had is kept under Your code.` : text,
    action: wasKept ? { label: 'Go back to it', run: () => work.open(work.id) } : undefined,
  });
}

export const startAgain = (work: Work): void =>
  beginVersion(work, {}, 'This is the starter again.');

export function takeFiles(work: Work, files: Project['files'], notes: string[] = []): void {
  const to = { id: work.id, project: work.current() };
  const displaced = displacedBy(work.assignment, to.project.files, files);
  addGathered({ files, notes, displaced }, to, work.edit);
}

/** Files join the open version. A ZIP that was handed in for this assignment is a version of its own. */
export const bringIn = (work: Work, offer: Offer): Promise<void> =>
  orTell(async () => {
    const { project, notes } = await gather(await offer, { adding: true });
    const handedInFor = project.assignment?.id;
    if (handedInFor === work.assignment.id)
      return beginVersion(work, project, ['This is the work from your ZIP.', ...notes].join(' '));
    const other = handedInFor ? ['They were work on another assignment.'] : [];
    takeFiles(work, project.files, [...other, ...notes]);
  });

/** Build then judges it as the check does. What the check leaves open stays the student's choice. */
export function openInBuild(work: Work, check?: Check): void {
  const core = check?.kind === 'core' ? check : undefined;
  work.edit((project) => ({
    ...project,
    top: check?.top ?? project.top,
    cipher: core?.cipher,
    protocol: core && (core.protocol ?? project.protocol),
  }));
  openProject(work.id);
  goTo('#/build');
}

/** Without the last result, which is for the teacher's own run to find. */
export const asHandedIn = ({ assignment, file, current }: Work): Project => ({
  ...current(),
  name: assignment.id,
  assignment: { id: assignment.id, file },
});
