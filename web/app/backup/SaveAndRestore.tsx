import { Download, Upload } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { FileButton } from '../../ui/controls/FileButton';
import { ignoreRepeatedClick } from '../../ui/controls/ignoreRepeatedClick';
import { type Outcome, restore, saveEverything } from './backup';
import styles from './backup.module.css';

export function SaveAndRestore(): ReactNode {
  const [outcome, setOutcome] = useState<Outcome>();
  return (
    <div>
      <div className={styles.buttons} onClickCapture={ignoreRepeatedClick}>
        <button data-autofocus onClick={() => saveEverything().then(setOutcome)}>
          <Download /> Save everything
        </button>
        <FileButton onFile={(file) => restore(file).then(setOutcome)}>
          <Upload /> Restore
        </FileButton>
      </div>
      <div className={styles.outcome} role="status" data-failed={outcome?.failed}>
        {outcome?.text}
      </div>
    </div>
  );
}
