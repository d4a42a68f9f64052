import { type ReactNode, useState } from 'react';
import { useStore } from 'zustand';
import { Contained } from '../../../../ui/controls/Contained';
import { Tabs } from '../../../../ui/controls/Tabs';
import { keepFocus } from '../../../../ui/controls/keepFocus';
import panes from '../../../simulate/panes/panes.module.css';
import type { SourcePlace } from '../../problem';
import { protocolFile } from '../../protocol/language/protocol';
import { AreaPanel } from '../figures/AreaPanel';
import { type BuildSession, isStale } from '../session/session';
import { useTool } from '../session/tool';
import type { Editing } from '../settings/editing';
import { Parameters } from '../settings/Parameters';
import { Ports } from '../settings/Ports';
import { Banner } from './Banner';
import { Onward } from './Onward';
import styles from './results.module.css';
import { ToolLoading } from './ToolLoading';
import { VerdictTab } from './VerdictTab';

const tabs = ['Verdict', 'Ports', 'Area', 'Parameters'] as const;
export type Tab = (typeof tabs)[number];

interface Props extends Editing {
  session: BuildSession;
  tab: Tab;
  onTab: (tab: Tab) => void;
  /** Shows a place in one of the project's files. */
  onPlace: (place: SourcePlace) => void;
}

export function Results({ session, project, onEdit, onPlace, tab, onTab }: Props): ReactNode {
  const outcome = useStore(session.store, (state) => state.outcome);
  const parameters = useStore(session.store, (state) => state.lastRtl?.parameters);
  const stale = useStore(session.store, isStale);
  const hasTool = useTool((tool) => tool.loaded);
  const [protocolPlace, setProtocolPlace] = useState<SourcePlace>();
  if (!hasTool) return <ToolLoading onRetry={() => session.build()} />;

  function show(place: SourcePlace): void {
    if (place.file !== protocolFile) return onPlace(place);
    onTab('Ports');
    setProtocolPlace({ ...place });
  }

  const { summary, figures } = outcome ?? {};
  const ofThisText = (content: ReactNode): ReactNode => (
    <div className={styles.stack} inert={stale}>
      {content}
    </div>
  );
  const contents: Record<Tab, ReactNode> = {
    Verdict: ofThisText(
      outcome && <VerdictTab {...{ session, outcome }} onPlace={show} onTab={onTab} />,
    ),
    Ports: (
      <Ports
        {...{ project, onEdit, summary, stale }}
        goal={protocolPlace}
        onGo={setProtocolPlace}
      />
    ),
    Area: ofThisText(
      summary?.rtl ? (
        <AreaPanel figures={figures} top={summary.rtl.top} onShow={show} />
      ) : (
        <p className="muted">The core is measured as soon as it builds.</p>
      ),
    ),
    Parameters: <Parameters {...{ project, onEdit }} found={parameters} />,
  };

  return (
    <section
      className={styles.results}
      aria-label="Results"
      data-stale={stale}
      onClickCapture={keepFocus}
    >
      <Banner {...{ session, outcome, stale }} />
      <div className={styles.tabbed}>
        <Tabs
          label="Details"
          names={tabs}
          chosen={tab}
          onChoose={(name) => {
            onTab(name);
            setProtocolPlace(undefined);
          }}
          listClass={panes.tabs}
          panelClass={styles.content}
        >
          <Contained title="This tab failed">{contents[tab]}</Contained>
        </Tabs>
      </div>
      <Onward outcome={stale ? undefined : outcome} />
    </section>
  );
}
