import { FolderOpen } from 'lucide-react';
import type { ReactNode } from 'react';
import { FileButton } from '../../../ui/controls/FileButton';
import { ChoiceField } from '../sheet/controls';
import { Sheet } from '../sheet/Sheet';
import { useView } from '../useView';
import styles from './challenge.module.css';
import { Make, MakeControls } from './Make';
import { Solve } from './Solve';
import { openFile, useChallenges } from './store';
import { useDroppedFile } from './useDroppedFile';
import { readChallengeView } from './view';

export default function Challenge(): ReactNode {
  const linked = useView(readChallengeView);
  const { view, problems, change } = linked;
  const isOpen = useChallenges(({ opened }) => Boolean(opened));
  const isMaking = view.task === 'make';

  function open(file: File): void {
    if (isMaking || view.sample) change({ task: 'solve', sample: undefined });
    void openFile(file);
  }
  const isDragging = useDroppedFile(open);
  const chooser = (
    <FileButton onFile={open}>
      <FolderOpen />
      Open a challenge…
    </FileButton>
  );

  const controls = (
    <>
      <ChoiceField
        label="Task"
        value={view.task}
        options={[
          { value: 'solve', label: 'Solve' },
          { value: 'make', label: 'Make' },
        ]}
        onChange={(task) => change({ task, sample: undefined })}
      />
      {isMaking && <MakeControls {...linked} />}
      {!isMaking && isOpen && <div className={styles.beside}>{chooser}</div>}
    </>
  );
  return (
    <Sheet name="challenge" ids={isMaking ? [view.design] : []} {...{ problems, controls }}>
      {isMaking ? <Make {...linked} /> : <Solve {...linked} {...{ chooser, isDragging }} />}
    </Sheet>
  );
}
