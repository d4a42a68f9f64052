import type { ReactNode } from 'react';
import type { Design } from '../../../../designs/design';
import { isStaged, useDisplay } from '../../../../ui/address/display';
import styles from './labLinks.module.css';

const experiments = {
  ttest: 'Test for leakage',
  probing: 'Probe its nets',
  faults: 'Inject faults',
};

function experimentsFor({ protection }: Design): (keyof typeof experiments)[] {
  if (protection?.against === 'faults') return ['faults'];
  // A t-test counts settled values, so it cannot see a glitch.
  return protection?.flaw === 'glitches' ? ['probing'] : ['ttest', 'probing'];
}

/** The experiments that put a core's defence to the test. An audience or a lesson gets none. */
export default function LabLinks({ design }: { design: Design }): ReactNode {
  if (useDisplay((display) => isStaged(display) || display.embed)) return null;
  return (
    <p className={styles.links}>
      {design.protection?.flaw && <strong>Masked wrongly</strong>}
      <span className="muted">In the Lab:</span>
      {experimentsFor(design).map((name) => (
        <a key={name} href={`#/lab/${name}?design=${design.id}`}>
          {experiments[name]}
        </a>
      ))}
    </p>
  );
}
