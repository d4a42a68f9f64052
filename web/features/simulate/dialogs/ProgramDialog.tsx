import type { ReactNode } from 'react';
import { ProgramEditor } from '../../processor/editor/ProgramEditor';
import { edit, useSimulate } from '../store';

function onRun(program?: string): void {
  useSimulate.setState({ cycle: 0 });
  edit({ ...useSimulate.getState().form, program });
}

export default function ProgramDialog({ onClose }: { onClose: () => void }): ReactNode {
  const design = useSimulate((state) => state.design);
  const program = useSimulate((state) => state.form.program);
  const hasRun = useSimulate((state) => Boolean(state.session));
  const failure = useSimulate((state) => state.failure ?? state.reading.problem);
  return <ProgramEditor {...{ design, program, hasRun, failure, onRun, onClose }} />;
}
