import type { ReactNode } from 'react';
import { Contained } from '../../../ui/controls/Contained';
import { Tabs } from '../../../ui/controls/Tabs';
import { onDemand } from '../../../ui/onDemand';
import { tabs } from '../link';
import { Live } from '../Live';
import { useSimulate } from '../store';
import own from './inspector.module.css';
import styles from './panes.module.css';
import { Registers } from './Registers';
import { Verdict } from './Verdict';

const loading = <p className="muted small">&nbsp;Loading…</p>;

const contents = {
  registers: ['Registers', Registers],
  rounds: ['Rounds', onDemand(() => import('./RoundsTable'), loading)],
  source: ['Source', onDemand(() => import('../source/Source'), loading)],
  results: ['Results', onDemand(() => import('./Results'), loading)],
  design: ['Design', onDemand(() => import('./About'), loading)],
  figures: ['Figures', onDemand(() => import('../figures/Figures'), loading)],
} as const;

export function Inspector(): ReactNode {
  const tab = useSimulate((state) => state.tab);
  const [, Content] = contents[tab];
  return (
    <div className={styles.pane}>
      <Tabs
        label="Details"
        names={tabs}
        titleOf={(name) => contents[name][0]}
        chosen={tab}
        onChoose={(name) => useSimulate.setState({ tab: name })}
        listClass={`${styles.tabs} ${own.fitted}`}
        panelClass={styles.content}
      >
        <Contained title="This tab failed">
          <Live pane={Content} />
        </Contained>
      </Tabs>
      <Verdict />
    </div>
  );
}
