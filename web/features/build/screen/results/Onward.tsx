import { groups, sort } from 'd3-array';
import type { ReactNode } from 'react';
import { isSameCipher } from '../../../../ciphers/cipher';
import { designs as catalogue } from '../../../../designs/catalogue';
import type { Design } from '../../../../designs/design';
import { at } from '../../../../lib/arrays';
import { goTo } from '../../../../ui/address/display';
import { chartLink } from '../../../compare/chartLink';
import { mostPins } from '../../../compare/view';
import type { Outcome } from '../session/session';
import styles from './results.module.css';

/** Against the catalogue's cores of its cipher that are nearest in speed, one of each architecture. */
function raceLink({ id, cipher }: Design, cycles = cipher.rounds): string {
  const nearest = sort(
    catalogue.filter((each) => isSameCipher(each.cipher, cipher)),
    (each) => Math.abs(Math.log(each.cycles.atMost / cycles)),
  );
  const rivals = groups(nearest, (each) => each.architecture).map(([, same]) => at(same, 0).id);
  return `#/compare/race?pin=${[id, ...rivals].slice(0, mostPins).join()}`;
}

const ways: [label: string, title: string, link: typeof raceLink][] = [
  ['Simulate', 'Step through it, with its schematic and waveforms', ({ id }) => `#/simulate/${id}`],
  ['Chart', 'Its area and throughput, beside the papers’', (design) => chartLink(design)],
  ['Race', 'Run it against the catalogue’s cores', raceLink],
  ['Lab', 'Attack it through its power trace', ({ id }) => `#/lab/leakage?design=${id}`],
];

/** The other screens, with this design on them. */
export function Onward({ outcome }: { outcome?: Outcome }): ReactNode {
  const { design, summary } = outcome ?? {};
  return (
    <div className={styles.onward} role="group" aria-label="Open this core in">
      <span className="muted">Open it in</span>
      {ways.map(([label, title, link]) => (
        <button
          key={label}
          title={design ? title : 'This needs a core that builds, and that runs as a cipher'}
          disabled={!design}
          onClick={() => design && goTo(link(design, summary?.verdict?.cycles?.perBlock))}
        >
          {label}
        </button>
      ))}
    </div>
  );
}
