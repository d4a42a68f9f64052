import type { ReactNode } from 'react';
import type { Session } from '../session';
import { jumpTo } from '../store';

export function CycleLink({ session, cycle }: { session: Session; cycle: number }): ReactNode {
  return (
    <button
      className="link"
      aria-label={`Go to cycle ${cycle}`}
      onClick={() => jumpTo(cycle * session.run.facts.samplesPerCycle)}
    >
      {cycle}
    </button>
  );
}
