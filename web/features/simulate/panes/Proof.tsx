import { type ReactNode, useEffect } from 'react';
import { create } from 'zustand';
import { type Design, designKey } from '../../../designs/design';
import { fetchText, latestOnly, type Loaded } from '../../../lib/site/loading';
import { type Proofs, proofSentence } from '../../../results/proofs';
import { loadEntries } from '../../../results/synthesised/results';
import { Failure } from '../../../ui/controls/Failure';
import { useBuiltResults } from '../../../ui/useBuiltResults';

const useProofs = create<Loaded<Proofs>>(() => ({}));

const loadProofs = latestOnly(
  () => loadEntries('proof', fetchText),
  (state) => useProofs.setState(state, true),
);

export function BuiltProof({ design }: { design: Design }): ReactNode {
  const { proof } = useBuiltResults().get(designKey(design)) ?? {};
  return proof?.statement ?? 'Not proved: no proof has been run. Build can run one.';
}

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
