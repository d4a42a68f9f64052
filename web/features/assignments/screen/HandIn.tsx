import { Download } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { count } from '../../../lib/text';
import { Dialog } from '../../../ui/controls/Dialog';
import footer from '../../../ui/controls/dialogFooter.module.css';
import { saveZip } from '../../build/screen/projects/actions';
import type { Checks } from './checking/useChecks';
import styles from './page.module.css';
import { standingOf } from './results/standing';
import { asHandedIn } from './work/actions';
import { isBegun } from './work/progress';
import type { Work } from './work/useWork';

function stateOf(work: Work, { outcome, stale }: Checks): string {
  if (!isBegun(work.assignment, work.project)) return 'You have not changed the starter yet.';
  const assessment = stale ? undefined : outcome?.assessment;
  if (!assessment) return 'Your last change has not been checked yet.';
  const { word, line } = standingOf(assessment, true);
  return assessment.verdict === 'right'
    ? `${word}. ${line}`
    : `${word}. You can still hand it in as it is.`;
}

export function HandIn(props: { work: Work; checks: Checks; onClose: () => void }): ReactNode {
  const { work, checks, onClose } = props;
  const [saved, setSaved] = useState<string>();
  return (
    <Dialog title="Hand in" width="28rem" onClose={onClose}>
      <div className={styles.handIn}>
        <p role="status">
          <strong>{stateOf(work, checks)}</strong>
        </p>
        <p>
          This saves your {count(Object.keys(work.project.files).length, 'file')} as one ZIP.
          RoundScope sends nothing, so upload the ZIP to your course yourself. Your teacher runs the
          same checks on it, with fresh keys and blocks.
        </p>
      </div>
      <div className={footer.footer}>
        <p role="status" className={saved ? undefined : 'visually-hidden'}>
          {saved && `${saved} is among your downloads. It is not handed in until you upload it.`}
        </p>
        <button
          className="primary"
          data-autofocus
          onClick={() => setSaved(saveZip(asHandedIn(work)))}
        >
          <Download /> Save the ZIP
        </button>
      </div>
    </Dialog>
  );
}
