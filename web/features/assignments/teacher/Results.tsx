import { type ReactNode, useMemo, useState } from 'react';
import { Choice } from '../../../ui/controls/Choice';
import { Dialog } from '../../../ui/controls/Dialog';
import { ToolLoading } from '../../build/screen/results/ToolLoading';
import { feedbackPage } from '../reports/feedback';
import { leaderboardPage } from '../reports/leaderboard';
import { overviewPage } from '../reports/overview';
import { type Entry, leaderboardPath, reportOf } from '../reports/report';
import { ClassTable } from './ClassTable';
import styles from './grade.module.css';
import { PageFrame } from './PageFrame';
import { Progress } from './Progress';
import { grade, type Run } from './store';

const views = [
  { value: 'table', label: 'Students' },
  { value: 'overview', label: 'Summary' },
  { value: 'leaderboard', label: 'Leaderboard' },
] as const;

type View = (typeof views)[number]['value'];

/** A student's page, as it was when it was opened, so that rows that come later do not disturb it. */
interface Opened {
  student: string;
  page: string;
  isEarly: boolean;
}

export function Results({ run }: { run: Run }): ReactNode {
  const { assignment, seed, rows, catalogue, status } = run;
  const isDone = status === 'done';
  const [chosen, setView] = useState<View>('table');
  const view = isDone ? chosen : 'table';
  const [names, setNames] = useState(true);
  const [opened, setOpened] = useState<Opened>();

  const classPage = useMemo(() => {
    if (view === 'table') return undefined;
    const report = reportOf({ assignment, seed, rows }, { names, catalogue });
    return view === 'overview' ? overviewPage(report) : leaderboardPage(report);
  }, [view, assignment, seed, rows, names, catalogue]);

  function open(isWanted: (entry: Entry) => boolean): void {
    const report = reportOf(run, { names, catalogue });
    const entry = report.entries.find(isWanted);
    if (!entry) return;
    setOpened({ student: entry.row.student, page: feedbackPage(report, entry), isEarly: !isDone });
  }

  const follow = (path: string): void =>
    path === leaderboardPath ? setView('leaderboard') : open((entry) => entry.path === path);

  return (
    <section className={styles.results} aria-label="Results">
      <Progress run={run} names={names} />
      {status === 'loading' && <ToolLoading onRetry={() => void grade()} />}
      {isDone && (
        <div className={styles.views}>
          <Choice label="View" value={view} options={[...views]} onChange={setView} />
          <label>
            <input type="checkbox" checked={names} onChange={() => setNames(!names)} />
            Names on the leaderboard
          </label>
        </div>
      )}
      {classPage && (
        <PageFrame
          title={view === 'overview' ? 'Summary' : 'Leaderboard'}
          page={classPage}
          onLink={follow}
        />
      )}
      {rows.length > 0 && (
        <ClassTable
          run={run}
          hidden={view !== 'table'}
          onOpen={(name) => open(({ row }) => row.name === name)}
        />
      )}
      {opened && (
        <Dialog title="Feedback page" width="56rem" onClose={() => setOpened(undefined)}>
          {opened.isEarly && (
            <p className={styles.early}>
              Not all of the class is graded, so this page’s rank and alias are not final.
            </p>
          )}
          <div className={styles.sheet} role="group" aria-label="Page" tabIndex={0} data-autofocus>
            <PageFrame title={`Feedback for ${opened.student}`} page={opened.page} />
          </div>
        </Dialog>
      )}
    </section>
  );
}
