import { Save } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { onDemand } from '../../ui/onDemand';

const BackupDialog = onDemand(() => import('./BackupDialog'));

export function BackupButton({ labelClass }: { labelClass?: string }): ReactNode {
  const [open, setOpen] = useState(false);
  return (
    <>
      <button
        className="quiet"
        aria-haspopup="dialog"
        title="Save your results, progress, programs and projects to a file, or restore them"
        onClick={() => setOpen(true)}
      >
        <Save />
        <span className={labelClass}>Your work</span>
      </button>
      {open && <BackupDialog onClose={() => setOpen(false)} />}
    </>
  );
}
