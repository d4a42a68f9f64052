import type { ReactNode } from 'react';
import { quoted } from '../../lib/text';
import { parseAddress } from '../../ui/address/address';
import { useHash } from '../../ui/address/addressBar';
import { useDisplay } from '../../ui/address/display';
import { Failure } from '../../ui/controls/Failure';
import { LinkProblems } from '../../ui/controls/LinkProblems';
import { Avalanche } from './avalanche/Avalanche';
import Challenge from './challenge/Challenge';
import Cpa from './cpa/Cpa';
import Dfa from './dfa/Dfa';
import { Faults } from './faults/Faults';
import styles from './lab.module.css';
import { Leakage } from './leakage/Leakage';
import { Modes } from './modes/Modes';
import { notes } from './notes';
import { panesOf, showOnly } from './panes';
import Probing from './probing/Probing';
import Ttest from './ttest/Ttest';
import { labLink } from './views';

const experiments = new Map([
  ['avalanche', <Avalanche />],
  ['modes', <Modes />],
  ['leakage', <Leakage />],
  ['cpa', <Cpa />],
  ['ttest', <Ttest />],
  ['probing', <Probing />],
  ['faults', <Faults />],
  ['dfa', <Dfa />],
  ['challenge', <Challenge />],
]);

export default function Lab(): ReactNode {
  const address = parseAddress(useHash());
  const current = address.path.replace(/^\/lab\/?/, '').toLowerCase() || 'avalanche';
  const asked = useDisplay(({ pane }) => pane)?.split(',') ?? [];
  const panes = panesOf(current);
  const shown = asked.flatMap((name) => panes.get(name) ?? []);
  const unknown = asked.filter((name) => !panes.has(name));
  return (
    <main className={styles.screen} data-staged={shown.length > 0 || undefined}>
      {shown.length > 0 && <style>{showOnly(shown)}</style>}
      {unknown.length > 0 && (
        <LinkProblems
          problems={unknown.map((name) => `This experiment has no pane ${quoted(name)}.`)}
        />
      )}
      <div className={styles.top}>
        <nav aria-label="Experiments">
          {Object.entries(notes).map(([name, { title }]) => (
            <a key={name} href={labLink(address, name)} aria-current={name === current && 'page'}>
              {title}
            </a>
          ))}
        </nav>
        <p>These are classroom models, not real chips.</p>
      </div>
      {experiments.get(current) ?? (
        <Failure title="No such experiment" message={`The link asks for ${quoted(current)}.`} />
      )}
    </main>
  );
}
