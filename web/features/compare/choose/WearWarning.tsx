import { greatest } from 'd3-array';
import { TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Verdict } from '../entries/choice';
import { change, useView } from '../store';
import { isWorn, remedyInWords, wearInWords, wearOf } from '../system/wear';
import type { Workload } from '../workload/workload';
import styles from './choose.module.css';

const roomyBlockBits = 128;

/** Speaks of the widest block among those listed that the data wears out. */
export function WearWarning({
  listed,
  workload,
}: {
  listed: Verdict[];
  workload: Workload;
}): ReactNode {
  const { least } = useView();
  const wears = listed.flatMap(
    ({ entry: { design } }) => (design && wearOf(design.cipher, workload)) ?? [],
  );
  const wear = greatest(wears.filter(isWorn), ({ blockBits }) => blockBits);
  if (!wear) return null;
  const narrow = wear.blockBits < roomyBlockBits;
  return (
    <div className={styles.wear} role="note" aria-label="Data under one key">
      <TriangleAlert />
      <p>
        <strong>
          This {wear.chance < 0.5 ? 'nears' : 'is more than'} what a block of {wear.blockBits} bits
          can bear.
        </strong>{' '}
        {wearInWords(wear)} Such a pair can leak text or allow a forgery. {remedyInWords(wear)}
        {narrow && ', or '}
        {narrow && (
          <button
            className="link"
            onClick={() => change({ least: { ...least, blockBits: roomyBlockBits } })}
          >
            ask for blocks of {roomyBlockBits} bits
          </button>
        )}
        .
      </p>
    </div>
  );
}
