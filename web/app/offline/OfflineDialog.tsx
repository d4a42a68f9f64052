import { Check } from 'lucide-react';
import { type ReactNode, useEffect } from 'react';
import { designs } from '../../designs/catalogue';
import { yosysMegabytes } from '../../synthesis/tool/shipped';
import { Dialog } from '../../ui/controls/Dialog';
import { canKeepOffline } from './keepOffline';
import styles from './offline.module.css';
import { countStored, storeAll, storeYosys, useOffline } from './store';

function Storing(): ReactNode {
  const { stored = 0, busy, siteKept, yosysKept, problem } = useOffline();
  useEffect(countStored, []);
  return (
    <>
      <p>
        This browser keeps the site, and each core that you open. Store them all, and every design,
        lesson and lab works without a network.
      </p>
      <label>
        <progress value={stored} max={designs.length} />
        {stored} of {designs.length} cores
      </label>
      {problem && <p role="alert">{problem}</p>}
      <p role="status">
        {stored === designs.length && siteKept && (
          <>
            <Check /> Everything is stored. Open this same address in the lecture.
          </>
        )}
      </p>
      {(stored < designs.length || !siteKept) && (
        <button className="primary" data-autofocus disabled={busy} onClick={storeAll}>
          {problem ? 'Try again' : 'Store all cores'}
        </button>
      )}
      {yosysKept && siteKept ? (
        <p>Yosys is stored, so Build and the assignments work without a network.</p>
      ) : (
        <>
          <p>
            Build and the assignments also need Yosys, which reads your own Verilog. It is kept once
            you have used it.
          </p>
          <button disabled={busy} onClick={storeYosys}>
            Store Yosys ({yosysMegabytes()} MB)
          </button>
        </>
      )}
    </>
  );
}

export default function OfflineDialog({ onClose }: { onClose: () => void }): ReactNode {
  return (
    <Dialog title="Use RoundScope offline" width="28rem" onClose={onClose}>
      <div className={styles.body}>
        {canKeepOffline() ? (
          <Storing />
        ) : (
          <p>
            The browser cannot keep this site. It needs an address that starts with https, and a
            window that is not private. Or run it on your own computer, with{' '}
            <code>npm ci && npm start</code> in a copy of its source code.
          </p>
        )}
      </div>
    </Dialog>
  );
}
