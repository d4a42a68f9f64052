// Hands the export dialog the run on screen, and the pictures that only this screen can make.
import type { ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { cipherTitle } from '../../../ciphers/cipher';
import { designName, designTitle } from '../../../designs/design';
import { downloadPicture, type PictureFormat } from '../../../ui/picture';
import { ExportDialog, type Shown } from '../../exports/dialog/ExportDialog';
import { modeDiagramOf } from '../panes/ModeStrip';
import type { Snapshot } from '../session';
import { useSimulate } from '../store';
import { useCurrentSnapshot } from '../useCurrentSnapshot';
import { showsXor } from '../waves/chosenLanes';
import { downloadWaves, shownCycles, shownSignals } from '../waves/shownWaves';

async function saveDiagram(snapshot: Snapshot, format: PictureFormat): Promise<string> {
  const { session, moment, unit } = snapshot;
  const { design, run } = session;
  if (design.programmable) flushSync(() => useSimulate.setState({ side: 'processor' }));
  const svg = document.querySelector<SVGSVGElement>('[aria-label=Diagram] svg[role=group]');
  if (!svg) throw new Error('The diagram is not on screen.');
  const cycle = moment.frame.sample / run.facts.samplesPerCycle;
  const name = `${designName(design)}-cycle${cycle}`;
  await downloadPicture(name, svg, format, [
    `${cipherTitle(design.cipher)}, ${designTitle(design)}. Cycle ${cycle}, simulated in RoundScope.`,
    session.viewOf(unit).narrate(moment),
    modeDiagramOf(snapshot)?.title ?? '',
  ]);
  return `${name}.${format}`;
}

export default function ExportShown({ onClose }: { onClose: () => void }): ReactNode {
  const snapshot = useCurrentSnapshot();
  const xorWith = useSimulate((state) =>
    snapshot && showsXor(snapshot.session, state) ? snapshot.session.second : undefined,
  );
  const shown: Shown | undefined = snapshot && {
    ...snapshot.session,
    xorWith,
    signals: shownSignals,
    cycles: shownCycles,
    saveDiagram: (format) => saveDiagram(snapshot, format),
    saveWaves: (format, watch) => downloadWaves(format, watch).then(() => 'the waveforms'),
  };
  return <ExportDialog shown={shown} onClose={onClose} />;
}
