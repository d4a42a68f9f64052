import { type ReactNode, useState } from 'react';
import { Choice } from '../../../ui/controls/Choice';
import { Dialog } from '../../../ui/controls/Dialog';
import { ignoreRepeatedClick } from '../../../ui/controls/ignoreRepeatedClick';
import { AddForm } from './AddForm';
import { exportResults } from './export';
import { Import } from './Import';
import styles from './own.module.css';
import { ResultList } from './ResultList';
import { useHoldings, useStorageProblem } from './store';

const ways = [
  { value: 'form', label: 'Type one' },
  { value: 'table', label: 'Paste or open a table' },
];

export default function OwnResults({ onClose }: { onClose: () => void }): ReactNode {
  const [way, setWay] = useState('form');
  const { results } = useHoldings();
  const problem = useStorageProblem();
  const exportAll = (): void => exportResults(results);

  return (
    <Dialog title="Your results" width="54rem" onClose={onClose}>
      {problem && (
        <p className={styles.unsaved} role="alert">
          <strong>Not saved.</strong> {problem}{' '}
          {results.length > 0 && (
            <button className="link" onClick={exportAll}>
              Export them to keep them
            </button>
          )}
        </p>
      )}
      <div className={styles.body} onClickCapture={ignoreRepeatedClick}>
        <div className={styles.row}>
          <Choice label="How to add results" value={way} options={ways} onChange={setWay} />
          <span className="muted small">They stay in this browser. Nothing is sent anywhere.</span>
        </div>
        {/* Both stay mounted, so that switching loses nothing that was typed. */}
        <div hidden={way !== 'form'}>
          <AddForm />
        </div>
        <div hidden={way !== 'table'}>
          <Import />
        </div>
        <ResultList results={results} onExport={exportAll} onLeave={onClose} />
      </div>
    </Dialog>
  );
}
