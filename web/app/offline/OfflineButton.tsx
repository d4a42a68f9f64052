import { CloudDownload } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { onDemand } from '../../ui/onDemand';

const OfflineDialog = onDemand(() => import('./OfflineDialog'));

export function OfflineButton(): ReactNode {
  const [open, setOpen] = useState(false);
  const label = 'Store for use offline';
  return (
    <>
      <button
        className="icon quiet"
        aria-haspopup="dialog"
        aria-label={label}
        title={label}
        onClick={() => setOpen(true)}
      >
        <CloudDownload />
      </button>
      {open && <OfflineDialog onClose={() => setOpen(false)} />}
    </>
  );
}
