import { Fragment, type ReactNode } from 'react';
import type { Design } from '../../../../designs/design';

const experiments = [
  ['ttest', 't-test', 'Whether its power depends on the block'],
  ['probing', 'probing', 'Which nets give a secret away, with glitches'],
  ['faults', 'faults', 'What a flipped bit does to it'],
];

/** They need registers to watch, and a core that encrypts. */
export function LabWays({ design: { id, built } }: { design: Design }): ReactNode {
  if (!built?.clock || built.onlyDecrypts) return null;
  return (
    <p className="muted small">
      Test its defences in the Lab:{' '}
      {experiments.map(([experiment, label, title], index) => (
        <Fragment key={experiment}>
          {index > 0 && ', '}
          <a href={`#/lab/${experiment}?design=${id}`} title={title}>
            {label}
          </a>
        </Fragment>
      ))}
      .
    </p>
  );
}
