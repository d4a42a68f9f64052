import { Check, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { Provenance } from '../../../../ui/controls/Provenance';
import type { GoalResult } from '../../assessment';
import { figureText, goalSpecs, limitText } from '../../goals';
import styles from './results.module.css';

interface Props {
  goals: GoalResult[];
  /** Work that is not right has only limits to show. */
  isRight?: boolean;
}

function Measured({ name, value, status, reason }: GoalResult): ReactNode {
  if (status === 'pending') return <span className="muted">Measuring…</span>;
  return (
    <span className={styles.measured} data-status={status}>
      {value === undefined ? reason : <span className="mono">{figureText(name, value)}</span>}
      {status === 'met' ? (
        <Check role="img" aria-label="met" />
      ) : (
        <X role="img" aria-label="missed" />
      )}
    </span>
  );
}

export function Goals({ goals, isRight }: Props): ReactNode {
  if (!goals.length) return null;
  return (
    <table className={styles.goals}>
      <thead>
        <tr>
          <th>Goal</th>
          <th>Yours</th>
        </tr>
      </thead>
      <tbody>
        {goals.map((goal) => (
          <tr key={goal.name}>
            <th scope="row">
              {goalSpecs[goal.name].title} <Provenance origin={goalSpecs[goal.name].origin} />
              <span className="muted">{limitText(goal.name, goal.limit)}</span>
            </th>
            <td>
              {isRight ? <Measured {...goal} /> : <span className="muted">Once it is right</span>}
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
