import type { ReactNode } from 'react';
import { yosysMegabytes } from '../../../../synthesis/tool/shipped';
import { Failure } from '../../../../ui/controls/Failure';
import { useTool } from '../session/tool';
import styles from './results.module.css';

/** The download of Yosys, or why it failed. */
export function ToolLoading({ onRetry }: { onRetry: () => void }): ReactNode {
  const { done, failure } = useTool();
  if (failure) return <Failure title="Yosys did not load" message={failure} onRetry={onRetry} />;
  return (
    <div className={styles.loading}>
      <h2>Loading Yosys</h2>
      <progress aria-label="Download of Yosys" value={done} />
      <p className="muted">
        Yosys reads your Verilog, here in your browser. It is {yosysMegabytes()} MB, and comes from
        this site. Your code is sent nowhere.
      </p>
    </div>
  );
}
