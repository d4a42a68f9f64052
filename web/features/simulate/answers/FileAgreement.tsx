import type { ReactNode } from 'react';
import { count } from '../../../lib/text';
import { Agreement } from '../panes/Agreement';
import type { Session } from '../session';
import { answersFor, useKnownAnswers } from './knownAnswers';

/** Whether the core's results are those of the loaded file. Nothing, if the run has none of its blocks. */
export function FileAgreement({ session }: { session: Session }): ReactNode {
  const { fileName, answers } = useKnownAnswers();
  const agreements = answersFor(session, answers).flatMap((known, block) =>
    known ? session.outputs[block] === known.value : [],
  );
  if (!agreements.length) return null;
  const differing = agreements.filter((agrees) => !agrees).length;
  return (
    <Agreement holds={!differing}>
      {fileName} in {differing > 0 && `${differing} of `}
      {count(agreements.length, 'block')}
    </Agreement>
  );
}
