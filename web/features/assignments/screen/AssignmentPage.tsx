// Finds the assignment that an address names: in the course, in this browser, or on the site.
import { type ReactNode, useMemo, useState } from 'react';
import { quoted } from '../../../lib/text';
import { Failure } from '../../../ui/controls/Failure';
import { useLoaded } from '../../../ui/useLoaded';
import { NoticeLine } from '../../build/screen/projects/ProjectNotices';
import { findAssignment } from '../course/course';
import { assignmentAt, type Chosen, pathOnSite, urlOnSite } from './choose/teachersFile';
import OpenAssignment from './OpenAssignment';
import styles from './page.module.css';
import { keepTeachersFile, teachersAssignments, useProjects } from './work/shelved';
import { Workplace } from './Workplace';

const loading = <p className={styles.loading}>Loading…</p>;

function Missing(props: { message: string; onRetry?: () => void }): ReactNode {
  return (
    <Failure title="This assignment did not open" {...props}>
      <div className={styles.otherWays}>
        <OpenAssignment />
      </div>
      <a href="#/learn">See all assignments</a>
    </Failure>
  );
}

function ById({ id }: { id: string }): ReactNode {
  const projects = useProjects();
  const ofCourse = useMemo(() => {
    const assignment = findAssignment(id);
    return assignment && { assignment };
  }, [id]);
  if (!projects) return loading;
  const chosen =
    ofCourse ??
    teachersAssignments(projects).find(({ assignment }) => assignment.id === id.toLowerCase());
  if (chosen) return <Workplace key={chosen.assignment.id} {...{ chosen, projects }} />;
  return (
    <Missing
      message={`This browser has no assignment ${quoted(id)}. If it is your teacher’s, open their file.`}
    />
  );
}

function cameFrom({ file }: Chosen, link: string): boolean {
  try {
    return file?.from === pathOnSite(urlOnSite(link));
  } catch {
    return false;
  }
}

/** The copy in this browser opens at once, and stands in if the site's cannot be had. */
function ByLink({ from }: { from: string }): ReactNode {
  const projects = useProjects();
  const [dismissed, setDismissed] = useState(false);
  const { value, error, retry } = useLoaded(from, async () => {
    const chosen = await assignmentAt(from);
    await keepTeachersFile(chosen);
    return chosen.assignment.id;
  });
  if (!projects) return loading;
  const chosen = teachersAssignments(projects).find((each) =>
    value ? each.assignment.id === value : cameFrom(each, from),
  );
  if (!chosen && value) return <Missing message="Your work on it was deleted." onRetry={retry} />;
  if (!chosen) return error ? <Missing message={error} onRetry={retry} /> : loading;
  return (
    <>
      {error && !dismissed && (
        <NoticeLine
          text={`This is the task as you last opened it. ${error}`}
          onClose={() => setDismissed(true)}
        />
      )}
      <Workplace key={chosen.assignment.id} {...{ chosen, projects }} />
    </>
  );
}

export default function AssignmentPage({ id, from }: { id?: string; from?: string }): ReactNode {
  if (id) return <ById id={id} />;
  return from ? <ByLink key={from} from={from} /> : <Missing message="The link names none." />;
}
