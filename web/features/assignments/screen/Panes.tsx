import type { ReactNode } from 'react';
import { Pane, SplitPane } from 'react-split-pane';
import { pageScale } from '../../../ui/charts/pageScale';
import { useSize } from '../../../ui/useSize';
import simulate from '../../simulate/Simulate.module.css';
import { useRoomy } from '../../simulate/useRoomy';
import styles from './page.module.css';

/** Below this, in pixels, three columns leave the code too little room. */
const threeAbreast = 1240;

/** Side by side, with the results under the code on a small laptop, and in one column on a phone. */
export function Panes(props: Record<'task' | 'sources' | 'results', ReactNode>): ReactNode {
  const { task, sources, results } = props;
  const [ref, { width }] = useSize();
  const isWide = (width || innerWidth) / pageScale() >= threeAbreast;
  if (!useRoomy()) {
    return (
      <div className={styles.stack}>
        {task}
        <div className={styles.code}>{sources}</div>
        {results}
      </div>
    );
  }
  return (
    <div ref={ref} className={simulate.panes}>
      <SplitPane key={String(isWide)} dividerClassName={simulate.separator}>
        <Pane defaultSize={isWide ? '29%' : '38%'} minSize="10%">
          {task}
        </Pane>
        <Pane minSize="40%">
          <SplitPane
            direction={isWide ? 'horizontal' : 'vertical'}
            dividerClassName={simulate.separator}
          >
            <Pane defaultSize={isWide ? '59%' : '52%'} minSize="20%">
              {sources}
            </Pane>
            <Pane minSize="20%">{results}</Pane>
          </SplitPane>
        </Pane>
      </SplitPane>
    </div>
  );
}
