import { type ReactNode, useEffect } from 'react';
import { create } from 'zustand';
import type { Design } from '../../../catalog/design';
import { type Proofs, proofSentence } from '../../../catalog/proofs';
import { loadEntries } from '../../../catalog/synthesis/results';
import { Failure } from '../../../ui/Failure';
import { fetchText, latestOnly, type Loaded } from '../../loading';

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
