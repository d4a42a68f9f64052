import type { ReactNode } from 'react';
import { useLocation } from 'wouter';
import { quoted } from '../../catalog/quoted';
import { Failure } from '../../ui/Failure';
import { Avalanche } from './Avalanche';
import { Faults } from './Faults';
import styles from './lab.module.css';
import { Leakage } from './Leakage';
import { Modes } from './Modes';
import { notes } from './notes';

const experiments = new Map([
  ['avalanche', <Avalanche />],
  ['modes', <Modes />],
  ['leakage', <Leakage />],
  ['faults', <Faults />],
]);

export default function Lab(): ReactNode {
  const [path] = useLocation();
  const current = path.replace(/^\/lab\/?/, '').toLowerCase() || 'avalanche';
  return (
    <main className={styles.screen}>
      <div className={styles.top}>
        <nav aria-label="Experiments">
          {Object.entries(notes).map(([name, { title }]) => (
            <a key={name} href={`#/lab/${name}`} aria-current={name === current && 'page'}>
              {title}
            </a>
          ))}
        </nav>
        <p>These cores are for study. They are not hardened against side channels or faults.</p>
      </div>
      {experiments.get(current) ?? (
        <Failure title="No such experiment" message={`The link asks for ${quoted(current)}.`} />
      )}
    </main>
  );
}
