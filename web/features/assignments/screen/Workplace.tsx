import { ArrowRight, ChevronRight, FilePlus, PackageCheck } from 'lucide-react';
import { type ReactNode, useEffect, useMemo, useState } from 'react';
import { inWords } from '../../../lib/text';
import { goTo } from '../../../ui/address/display';
import { useTitle } from '../../../ui/useTitle';
import type { Kept } from '../../build/projects/shelf';
import { workLink } from '../../build/projects/workLink';
import { deskOf } from '../../build/screen/editor/desk';
import type { Marks } from '../../build/screen/editor/marks';
import { Sources } from '../../build/screen/editor/Sources';
import { onSaveKey, orTell } from '../../build/screen/projects/actions';
import { tell } from '../../build/screen/projects/notice';
import { NoticeLine, ProjectNotices } from '../../build/screen/projects/ProjectNotices';
import dropping from '../../build/screen/projects/projects.module.css';
import { useFileDrop } from '../../build/screen/projects/useFileDrop';
import type { Assessment } from '../assessment';
import { course } from '../course/course';
import { useChecks } from './checking/useChecks';
import type { Chosen } from './choose/teachersFile';
import { HandIn } from './HandIn';
import styles from './page.module.css';
import { Panes } from './Panes';
import { Results } from './results/Results';
import { Task } from './Task';
import { bringIn, openInBuild, takeFiles } from './work/actions';
import { earlierParts, type EarlierWork } from './work/earlier';
import { isBegun } from './work/progress';
import { versionsIn } from './work/shelved';
import { useWork, type Work } from './work/useWork';
import { WorkMenu } from './WorkMenu';

function marksOf({ checks }: Assessment): Marks {
  // Checks that share a file report its problems each.
  const problems = new Map(
    checks.flatMap((check) => check.problems).map((each) => [JSON.stringify(each), each]),
  );
  const place = checks.find((check) => check.verdict === 'wrong' && check.place)?.place;
  return {
    problems: [...problems.values()],
    fault: place && { place, text: 'The first fault shows here' },
  };
}

/** Of the assignments before this one, or of the whole course for a teacher's own. */
function earlierWork(projects: Kept[], place: number): EarlierWork[] {
  return course.slice(0, place < 0 ? undefined : place).flatMap((assignment) => {
    const project = versionsIn(projects, assignment.id)[0]?.project;
    return project && isBegun(assignment, project) ? { assignment, files: project.files } : [];
  });
}

function OfferOfParts({ work, earlier }: { work: Work; earlier: EarlierWork[] }): ReactNode {
  const [declined, setDeclined] = useState(false);
  const parts = earlierParts(work.assignment, work.project.files, earlier);
  const names = Object.keys(parts);
  if (declined || !names.length) return null;
  return (
    <NoticeLine
      text={`You wrote ${inWords(names)} in an earlier assignment.`}
      action={{ label: 'Use my code', run: () => orTell(async () => takeFiles(work, parts)) }}
      onClose={() => setDeclined(true)}
    />
  );
}

/** The task, the code and the checks of one assignment. */
export function Workplace({ chosen, projects }: { chosen: Chosen; projects: Kept[] }): ReactNode {
  const work = useWork(chosen, projects);
  const { id, assignment, project } = work;
  const checks = useChecks(work);
  const assessment = checks.stale ? undefined : checks.outcome?.assessment;
  // A mark in the starter would draw the eye from its first step.
  const marked = isBegun(assignment, project) ? assessment : undefined;
  const marks = useMemo(() => marked && marksOf(marked), [marked]);
  const [handingIn, setHandingIn] = useState(false);
  const isDropping = useFileDrop((offer) => bringIn(work, offer)) !== undefined;
  useTitle(assignment.title);
  // On a phone, the list that led here was scrolled.
  useEffect(() => void scrollTo(0, 0), []);

  const place = course.indexOf(assignment);
  const next = place < 0 ? undefined : course[place + 1];
  const earlier = earlierWork(projects, place);
  const failed = assignment.checks.find((_, at) => assessment?.checks[at]?.verdict !== 'right');
  const core = assignment.checks.find(({ kind }) => kind === 'core');

  return (
    <div
      className={styles.page}
      onKeyDown={(event) => onSaveKey(event, () => ({ id, project: work.current() }))}
    >
      <div className={styles.bar}>
        <div className={styles.title}>
          <a href="#/learn">Learn</a> <ChevronRight />
          <h2>
            {place >= 0 && <span className="muted">Assignment {place + 1}: </span>}
            {assignment.title}
          </h2>
        </div>
        <div className={styles.commands}>
          <WorkMenu
            {...{ work, earlier }}
            onBuild={() => openInBuild(work, failed ?? core ?? assignment.checks[0])}
          />
          <button
            className={assessment?.verdict === 'right' ? 'primary' : undefined}
            aria-haspopup="dialog"
            onClick={() => setHandingIn(true)}
          >
            <PackageCheck /> Hand in
          </button>
          {next && (
            <button
              title={next.title}
              aria-label="Next assignment"
              onClick={() => goTo(workLink(next))}
            >
              Next <ArrowRight />
            </button>
          )}
        </div>
      </div>
      <OfferOfParts key={id} {...{ work, earlier }} />
      <ProjectNotices open={work} />
      <Panes
        task={<Task assignment={assignment} from={work.file?.from} />}
        sources={
          <Sources
            key={id}
            {...{ project, marks }}
            first={Object.keys(assignment.starter)[0]}
            desk={deskOf(id)}
            onEdit={work.edit}
            onNotice={(notice) => tell({ ...notice, about: id })}
          />
        }
        results={<Results work={work} {...checks} />}
      />
      {handingIn && <HandIn {...{ work, checks }} onClose={() => setHandingIn(false)} />}
      {isDropping && (
        <div className={dropping.drop}>
          <div className={styles.dropZone} data-over>
            <FilePlus />
            <strong>Add to your code</strong>
            <span>Files, a folder or a ZIP. Nothing leaves this computer.</span>
          </div>
        </div>
      )}
    </div>
  );
}
