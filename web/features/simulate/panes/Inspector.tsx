import * as Tabs from '@radix-ui/react-tabs';
import type { ReactNode } from 'react';
import { Contained } from '../../../ui/controls/Contained';
import { onDemand } from '../../../ui/onDemand';
import { type LinkedView, tabs } from '../link';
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
    <Tabs.Root
      className={styles.pane}
      value={tab}
      onValueChange={(value) => useSimulate.setState({ tab: value as LinkedView['tab'] })}
    >
      <Tabs.List className={`${styles.tabs} ${own.fitted}`} aria-label="Details">
        {tabs.map((name) => (
          <Tabs.Trigger key={name} value={name}>
            {contents[name][0]}
          </Tabs.Trigger>
        ))}
      </Tabs.List>
      <Tabs.Content key={tab} value={tab} className={styles.content}>
        <Contained title="This tab failed">
          <Live pane={Content} />
        </Contained>
      </Tabs.Content>
      <Verdict />
    </Tabs.Root>
  );
}
