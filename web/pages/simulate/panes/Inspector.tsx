import * as Tabs from '@radix-ui/react-tabs';
import { lazy, type ReactNode, Suspense } from 'react';
import { type LinkedView, tabs } from '../link';
import type { Snapshot } from '../session';
import { useSimulate } from '../store';
import own from './inspector.module.css';
import styles from './panes.module.css';
import { Registers } from './Registers';
import { Verdict } from './Verdict';

const contents = {
  registers: ['Registers', Registers],
  rounds: ['Rounds', lazy(() => import('./RoundsTable'))],
  source: ['Source', lazy(() => import('../source/Source'))],
  results: ['Results', lazy(() => import('./Results'))],
  design: ['Design', lazy(() => import('./About'))],
  figures: ['Figures', lazy(() => import('../figures/Figures'))],
} as const;

export function Inspector({ snapshot }: { snapshot: Snapshot }): ReactNode {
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
        <Suspense fallback={<p className="muted small">&nbsp;Loading…</p>}>
          <Content snapshot={snapshot} />
        </Suspense>
      </Tabs.Content>
      <Verdict session={snapshot.session} block={snapshot.block} />
    </Tabs.Root>
  );
}
