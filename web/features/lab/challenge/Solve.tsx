import { type ReactNode, useEffect, useEffectEvent, useState } from 'react';
import { quoted } from '../../../lib/text';
import { sizeInWords } from '../capture/sizeInWords';
import { useErrand } from '../capture/useErrand';
import layout from '../sheet/layout.module.css';
import type { Linked } from '../useView';
import { Answer } from './Answer';
import { Attack, WaysToAttack } from './Attack';
import styles from './challenge.module.css';
import { Contents } from './Contents';
import { mostFileBytes } from './format';
import { prepare } from './prepare';
import { sampleRecipe } from './samples';
import { type Opened, show, useChallenges } from './store';
import { type ChallengeView, usualDesign } from './view';
import { Problem, Working } from './Working';

interface Props extends Linked<ChallengeView> {
  chooser: ReactNode;
  isDragging: boolean;
}

function Puzzle({ opened }: { opened: Opened }): ReactNode {
  const { challenge } = opened;
  const [isAttacked, setIsAttacked] = useState(false);
  return (
    <>
      <Contents opened={opened} isBrief={isAttacked} />
      <Answer challenge={challenge} />
      {isAttacked ? (
        <Attack challenge={challenge} />
      ) : (
        <WaysToAttack challenge={challenge} onStart={() => setIsAttacked(true)} />
      )}
    </>
  );
}

export function Solve({ view: { sample }, change, chooser, isDragging }: Props): ReactNode {
  const { opened, reading, problem } = useChallenges();
  const errand = useErrand();
  const follow = useEffectEvent(() => {
    if (!sample || sample === opened?.sample) return errand.cancel();
    errand.start(prepare(usualDesign, sampleRecipe(sample)), (made) => show({ ...made, sample }));
  });
  useEffect(() => follow(), [sample]);

  if (errand.done !== undefined) {
    return (
      <section className={styles.start} aria-label="Open a challenge">
        <Working done={errand.done} cancel={() => change({ sample: undefined })}>
          Making a sample under a new key…
        </Working>
      </section>
    );
  }
  return (
    <>
      <Problem text={problem ?? errand.error} />
      {reading && <p role="status">Reading {quoted(reading)}…</p>}
      {opened ? (
        <Puzzle key={opened.serial} opened={opened} />
      ) : (
        <section className={styles.start} aria-label="Open a challenge" data-over={isDragging}>
          <h3>Drop a challenge here, or try a sample</h3>
          <div className={layout.row}>
            <button className="primary" onClick={() => change({ sample: 'traces' })}>
              Try a sample of traces
            </button>
            <button onClick={() => change({ sample: 'faults' })}>Try a sample of faults</button>
            {chooser}
          </div>
          <p className="muted">
            A challenge is an .npz file of up to {sizeInWords(mostFileBytes)}. It stays on your
            machine.
          </p>
        </section>
      )}
    </>
  );
}
