import type { ReactNode } from 'react';
import { isSameCipher } from '../../../../ciphers/cipher';
import { designs as catalogue } from '../../../../designs/catalogue';
import type { Design } from '../../../../designs/design';
import { goTo } from '../../../../ui/address/display';
import { chartLink } from '../../../compare/chartLink';
import styles from './results.module.css';

const ways: [label: string, title: string, link: (design: Design) => string][] = [
  ['Simulate', 'Step through it, with its schematic and waveforms', ({ id }) => `#/simulate/${id}`],
  ['Chart', 'Its area and throughput, beside the papers’', chartLink],
  ['Race', 'Run it against the catalogue’s cores', raceLink],
  ['Lab', 'Attack it through its power trace', ({ id }) => `#/lab/leakage?design=${id}`],
];

/** Against the catalogue's cores of its cipher: the slowest, the fastest and one between. */
function raceLink({ id, cipher }: Design): string {
  const rivals = catalogue
    .filter((each) => isSameCipher(each.cipher, cipher) && !each.programmable)
    .sort((one, other) => one.cycles.atMost - other.cycles.atMost);
  const chosen = [0, rivals.length >> 1, rivals.length - 1].flatMap((at) => rivals[at]?.id ?? []);
  return `#/compare/race?pin=${[id, ...new Set(chosen)].join()}`;
}

/** The other screens, with this design on them. */
export function Onward({ design }: { design?: Design }): ReactNode {
  return (
    <footer className={styles.onward} role="group" aria-label="Open this core in">
      <span className="muted">Open it in</span>
      {ways.map(([label, title, link]) => (
        <button
          key={label}
          title={title}
          disabled={!design}
          onClick={() => design && goTo(link(design))}
        >
          {label}
        </button>
      ))}
    </footer>
  );
}
