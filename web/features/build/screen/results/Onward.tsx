import { groups, sort } from 'd3-array';
import type { ReactNode } from 'react';
import { isSameCipher } from '../../../../ciphers/cipher';
import { designs as catalogue } from '../../../../designs/catalogue';
import type { Design } from '../../../../designs/design';
import { at } from '../../../../lib/arrays';
import { givesNoResult } from '../../../../results/built';
import { goTo } from '../../../../ui/address/display';
import { chartLink } from '../../../compare/chartLink';
import { mostPins } from '../../../compare/view';
import type { Outcome } from '../session/session';
import styles from './results.module.css';

/** Against the catalogue's cores of its cipher that are nearest in speed, one of each architecture. */
function raceLink({ id, cipher, built }: Design, cycles = cipher.rounds): string | undefined {
  const decrypting = built?.onlyDecrypts;
  const nearest = sort(
    catalogue.filter(
      (each) =>
        isSameCipher(each.cipher, cipher) &&
        !each.protection?.flaw &&
        (each.decrypts || !decrypting),
    ),
    (each) => Math.abs(Math.log(each.cycles.atMost / cycles)),
  );
  const rivals = groups(nearest, (each) => each.architecture).map(([, same]) => at(same, 0).id);
  if (!rivals.length) return undefined;
  const pins = [id, ...rivals].slice(0, mostPins).join();
  return `#/compare/race?pin=${pins}${decrypting ? '&decrypt=1' : ''}`;
}

interface Way {
  label: string;
  title: string;
  /** Missing if that screen can do nothing with the core. The title then says why. */
  link?: string;
}

function waysOf({ design, summary }: Partial<Outcome>): Way[] {
  const labels = ['Simulate', 'Chart', 'Race', 'Lab'];
  if (!design)
    return labels.map((label) => ({
      label,
      title: 'This needs a core that builds, and that runs as a cipher',
    }));

  const { id, built } = design;
  const cycles = summary?.verdict?.cycles?.perBlock;
  const unfinished = givesNoResult(design) && { title: 'This needs a core that gives a result' };
  const backwards = built?.onlyDecrypts && { title: 'This needs a core that encrypts' };
  const race = raceLink(design, cycles);
  const alone = !race && { title: 'The catalogue has no core that does the same work' };
  // With no registers there is no power trace.
  const experiment = built?.clock
    ? { title: 'Attack it through its power trace', link: `#/lab/leakage?design=${id}` }
    : { title: 'See how one flipped bit spreads', link: `#/lab/avalanche?cipher=${id}` };
  return [
    {
      label: 'Simulate',
      title: 'Step through it, with its schematic and waveforms',
      link: `#/simulate/${id}`,
    },
    {
      label: 'Chart',
      ...(unfinished || {
        title: 'Its area and throughput, beside the papers’',
        link: chartLink(design),
      }),
    },
    {
      label: 'Race',
      ...(unfinished ||
        alone || {
          title: 'Run it against the catalogue’s cores',
          link: race,
        }),
    },
    { label: 'Lab', ...(unfinished || backwards || experiment) },
  ];
}

/** The other screens, with this design on them. */
export function Onward({ outcome = {} }: { outcome?: Partial<Outcome> }): ReactNode {
  return (
    <div className={styles.onward} role="group" aria-label="Open this core in">
      <span className="muted">Open it in</span>
      {waysOf(outcome).map(({ label, title, link }) => (
        <button key={label} title={title} disabled={!link} onClick={() => link && goTo(link)}>
          {label}
        </button>
      ))}
    </div>
  );
}
