import { type ReactNode, useEffect } from 'react';
import { create } from 'zustand';
import type { Design } from '../../../designs/design';
import { fetchText, latestOnly, type Loaded } from '../../../lib/site/loading';
import { type Proofs, proofSentence } from '../../../results/proofs';
import { loadEntries } from '../../../results/synthesised/results';
import { Failure } from '../../../ui/controls/Failure';

const useProofs = create<Loaded<Proofs>>(() => ({}));

const loadProofs = latestOnly(
  () => loadEntries('proof', fetchText),
  (state) => useProofs.setState(state, true),
);

export function Proof({ design }: { design: Design }): ReactNode {
  const { value, error } = useProofs();
  useEffect(() => {
    if (!useProofs.getState().value) void loadProofs();
  }, []);
  if (error) {
    return <Failure title="The proofs failed to load" message={error} onRetry={loadProofs} slim />;
  }
  return value ? proofSentence(value, design) : <span className="muted">Loading…</span>;
}
