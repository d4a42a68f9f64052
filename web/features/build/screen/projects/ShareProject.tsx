import { Link } from 'lucide-react';
import type { ReactNode } from 'react';
import { currentProject } from '../../projects/store';
import { copyProjectLink } from './actions';

function copy(): void {
  const open = currentProject();
  if (open) void copyProjectLink(open.project);
}

/** For the header, in place of the link to a view. */
export default function ShareProject({ labelClass }: { labelClass?: string }): ReactNode {
  return (
    <button className="quiet" onClick={copy} title="Copy a link that holds this whole project">
      <Link /> <span className={labelClass}>Copy link</span>
    </button>
  );
}
