import { memo, type ReactNode } from 'react';
import { Pane, SplitPane } from 'react-split-pane';
import { Live } from './Live';
import { DiagramPane } from './panes/DiagramPane';
import { Inspector } from './panes/Inspector';
import { TimePane } from './panes/TimePane';
import { aboveWaves, besideDiagram } from './paneShares';
import { hasModeStrip } from './session';
import styles from './Simulate.module.css';
import { useSimulate } from './store';
import { Transport } from './transport/Transport';
import { useRoomy } from './useRoomy';

/** While a run opens, the screen round it renders several times. The earlier run need not. */
export const Workbench = memo(function Workbench(): ReactNode {
  const sideBySide = useRoomy();
  // A message's inputs take a line, which the diagram cannot spare.
  const upper = useSimulate(({ snapshot }) =>
    !snapshot?.session.bytes ? '70%' : hasModeStrip(snapshot.session) ? '78%' : '73%',
  );
  return (
    <>
      <Live pane={Transport} />
      {sideBySide ? (
        <div className={styles.panes}>
          <SplitPane
            key={upper}
            direction="vertical"
            onResizeEnd={aboveWaves.keep}
            dividerClassName={styles.separator}
          >
            <Pane defaultSize={aboveWaves.chosen() ?? upper} minSize="20%">
              <SplitPane onResizeEnd={besideDiagram.keep} dividerClassName={styles.separator}>
                <Pane defaultSize={besideDiagram.chosen() ?? '68%'} minSize="25%">
                  <Live pane={DiagramPane} />
                </Pane>
                <Pane minSize="15%">
                  <Inspector />
                </Pane>
              </SplitPane>
            </Pane>
            <Pane minSize="8%">
              <Live pane={TimePane} />
            </Pane>
          </SplitPane>
        </div>
      ) : (
        <div className={styles.stack}>
          <Live pane={DiagramPane} />
          <Inspector />
          <Live pane={TimePane} />
        </div>
      )}
    </>
  );
});
