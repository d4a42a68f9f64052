import { CloudDownload } from 'lucide-react';
import { lazy, type ReactNode, Suspense, useState } from 'react';

const OfflineDialog = lazy(() => import('./OfflineDialog'));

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
      <Suspense>{open && <OfflineDialog onClose={() => setOpen(false)} />}</Suspense>
    </>
  );
}
