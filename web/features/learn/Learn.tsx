import type { ReactNode } from 'react';
import { parseAddress } from '../../ui/address/address';
import { useHash } from '../../ui/address/addressBar';
import { Failure } from '../../ui/controls/Failure';
import { LinkProblems } from '../../ui/controls/LinkProblems';
import { onDemand } from '../../ui/onDemand';
import { Contents } from './Contents';
import { Exercises } from './Exercises';
import styles from './learn.module.css';
import { LessonPage } from './LessonPage';
import { type LearnView, readLearnLink } from './link';
import { StorageProblem } from './ProgressFile';
import { Worksheets } from './Worksheets';

const loading = <p className={styles.loading}>Loading…</p>;

const AssignmentPage = onDemand(() => import('../assignments/screen/AssignmentPage'), loading);
const Grade = onDemand(() => import('../assignments/teacher/Grade'), loading);
const CoursePlan = onDemand(() => import('./plan/CoursePlan'), loading);

interface Props {
  /** The controls that save and restore all of the user's work, which is more than Learn knows. */
  backup: ReactNode;
}

function pageFor(view: LearnView, backup: ReactNode): ReactNode {
  switch (view.page) {
    case 'contents':
      return <Contents backup={backup} />;
    case 'grade':
      return <Grade />;
    case 'lesson':
      return <LessonPage {...view} />;
    case 'exercises':
      return <Exercises view={view} />;
    case 'assignment':
      return <AssignmentPage {...view} />;
    case 'plan':
      return <CoursePlan />;
    case 'missing':
      return (
        <Failure title="This link leads nowhere" message={view.message}>
          <a href="#/learn">See the lessons</a>
        </Failure>
      );
    default:
      return <Worksheets view={view} />;
  }
}

export default function Learn({ backup }: Props): ReactNode {
  const { view, problems } = readLearnLink(parseAddress(useHash()));
  return (
    <main className={styles.page}>
      <LinkProblems problems={problems} />
      <StorageProblem />
      {pageFor(view, backup)}
    </main>
  );
}
