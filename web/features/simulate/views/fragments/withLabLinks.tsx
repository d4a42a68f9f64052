import type { ComponentType, ReactNode } from 'react';
import type { Design } from '../../../../designs/design';
import type { WorkspaceProps } from '../../../../ui/diagrams/view';
import { onDemand } from '../../../../ui/onDemand';
import styles from './labLinks.module.css';

// It reads the address, and a view must load without a page.
const LabLinks = onDemand(() => import('./LabLinks'));

export const withLabLinks = (design: Design): ComponentType<WorkspaceProps> =>
  function Workspace({ drawing }): ReactNode {
    return (
      <div className={styles.workspace}>
        {drawing}
        <LabLinks design={design} />
      </div>
    );
  };
