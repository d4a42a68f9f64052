import { type ReactNode, useMemo, useState } from 'react';
import { Pane, SplitPane } from 'react-split-pane';
import { useStore } from 'zustand';
import simulate from '../../simulate/Simulate.module.css';
import { useRoomy } from '../../simulate/useRoomy';
import type { BuildSummary } from '../summary';
import styles from './Build.module.css';
import { type Desk, showPlace } from './editor/desk';
import type { Marks } from './editor/marks';
import { Sources } from './editor/Sources';
import type { Notice } from './projects/notice';
import { Results, type Tab } from './results/Results';
import { type BuildSession, isStale } from './session/session';
import type { Editing } from './settings/editing';

function marksOf({ problems, verdict }: BuildSummary): Marks {
  const { place, signal } = verdict?.fault ?? {};
  return { problems, fault: place && { place, text: `${signal} first goes wrong here` } };
}

interface Props extends Editing {
  /** It must follow this project. */
  session: BuildSession;
  desk: Desk;
  onPaste?: (path: string) => void;
  onNotice: (notice: Notice) => void;
}

/** The editor beside the results, or above them where there is little room. */
export function Workspace({ session, ...props }: Props): ReactNode {
  const { project, onEdit, desk } = props;
  const summary = useStore(session.store, (state) => state.outcome?.summary);
  const used = useStore(session.store, (state) => state.lastRtl?.used);
  const stale = useStore(session.store, isStale);
  const marks = useMemo(() => (summary && !stale ? marksOf(summary) : undefined), [summary, stale]);
  // The results are mounted anew when the layout changes.
  const [tab, onTab] = useState<Tab>('Verdict');

  const sources = <Sources {...props} marks={marks} used={used} />;
  const results = (
    <Results
      {...{ session, project, onEdit, tab, onTab }}
      onPlace={(place) => showPlace(desk, place)}
    />
  );
  return useRoomy() ? (
    <div className={simulate.panes}>
      <SplitPane dividerClassName={simulate.separator}>
        <Pane defaultSize="60%" minSize="25%">
          {sources}
        </Pane>
        <Pane minSize="25%">{results}</Pane>
      </SplitPane>
    </div>
  ) : (
    <div className={styles.stack}>
      {sources}
      {results}
    </div>
  );
}
