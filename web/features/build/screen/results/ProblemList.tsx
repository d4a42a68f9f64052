import { CircleX, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { baseName } from '../../../../lib/paths';
import { count } from '../../../../lib/text';
import { Sentence } from '../../../check/Values';
import type { Problem, SourcePlace } from '../../problem';
import { protocolFile } from '../../protocol/language/protocol';
import styles from './results.module.css';

/** One mistake can bring hundreds of messages, of which the first tell most. */
const mostListed = 50;

export const placeText = ({ file, line }: SourcePlace): string =>
  `${file === protocolFile ? 'Protocol' : baseName(file)}, line ${line}`;

interface Props {
  problems: Problem[];
  onPlace: (place: SourcePlace) => void;
}

export function ProblemList({ problems, onPlace }: Props): ReactNode {
  if (!problems.length) return null;
  return (
    <ul className={styles.problems} aria-label="Problems">
      {problems.slice(0, mostListed).map(({ severity, message, advice, place }, index) => (
        <li key={index} data-severity={severity}>
          {severity === 'error' ? (
            <CircleX role="img" aria-label="Error" />
          ) : (
            <TriangleAlert role="img" aria-label="Warning" />
          )}
          <div>
            <p>
              <Sentence text={message} />
            </p>
            {advice && (
              <p className="muted">
                <Sentence text={advice} />
              </p>
            )}
            {place && (
              <button className="link" onClick={() => onPlace(place)}>
                {placeText(place)}
              </button>
            )}
          </div>
        </li>
      ))}
      {problems.length > mostListed && (
        <li className="muted">And {count(problems.length - mostListed, 'more problem')}.</li>
      )}
    </ul>
  );
}
