import type { ReactNode } from 'react';
import { Failure } from '../../ui/Failure';
import { LinkProblems } from '../../ui/LinkProblems';
import { parseAddress } from '../address';
import { useHash } from '../addressBar';
import { Contents } from './Contents';
import { Exercises } from './Exercises';
import styles from './learn.module.css';
import { LessonPage } from './LessonPage';
import { type LearnView, readLearnLink } from './link';
import { StorageProblem } from './ProgressFile';
import { Worksheets } from './Worksheets';

function pageFor(view: LearnView): ReactNode {
  switch (view.page) {
    case 'contents':
      return <Contents />;
    case 'lesson':
      return <LessonPage {...view} />;
    case 'exercises':
      return <Exercises view={view} />;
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

export default function Learn(): ReactNode {
  const { view, problems } = readLearnLink(parseAddress(useHash()));
  return (
    <main className={styles.page}>
      <LinkProblems problems={problems} />
      <StorageProblem />
      {pageFor(view)}
    </main>
  );
}
