// The experiments, in the order of their tabs.
import { avalancheNote } from './avalanche/note';
import { challengeNote } from './challenge/note';
import { cpaNote } from './cpa/note';
import { dfaNote } from './dfa/note';
import { faultsNote } from './faults/note';
import { leakageNote } from './leakage/note';
import { modesNote } from './modes/note';
import { probingNote } from './probing/note';
import { ttestNote } from './ttest/note';

export const notes = {
  avalanche: avalancheNote,
  modes: modesNote,
  leakage: leakageNote,
  cpa: cpaNote,
  ttest: ttestNote,
  probing: probingNote,
  faults: faultsNote,
  dfa: dfaNote,
  challenge: challengeNote,
};

export type ExperimentName = keyof typeof notes;
