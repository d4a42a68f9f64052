import { groups } from 'd3-array';
import type { ReactNode } from 'react';
import { count } from '../../../lib/text';
import type { Lack } from '../workload/workload';

const ownMode = 'They have a mode of their own, which stands in for CTR and CMAC.';

const hints: Partial<Record<Lack, string>> = {
  decrypt: 'CTR would need no decryption.',
  'run CMAC': 'It is defined for blocks of 64 and 128 bits.',
  'run ECB': ownMode,
  'run CBC': ownMode,
};

/** The designs that cannot do the workload, by what they lack. */
export const Lacks = ({ lacks }: { lacks: Lack[] }): ReactNode =>
  groups(lacks, (lack) => lack).map(([lack, { length }]) => (
    <p key={lack} className="small muted">
      Left out: {count(length, 'design')} that cannot {lack}. {hints[lack]}
    </p>
  ));
