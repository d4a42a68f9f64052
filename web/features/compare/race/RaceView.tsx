import type { ReactNode } from 'react';
import type { CompareData } from '../../../results/data';
import { Failure } from '../../../ui/controls/Failure';
import shared from '../Compare.module.css';
import { inRace } from '../conditions/inForce';
import { useInForce } from '../conditions/useInForce';
import { AmountField } from '../controls/AmountField';
import { ModeChoices } from '../controls/ModeChoices';
import { PerKeyField } from '../controls/PerKeyField';
import { Pins } from '../controls/Pins';
import { TextField } from '../controls/TextField';
import { pinTitle } from '../looks';
import { whySitsOut } from '../pinned';
import { useStaged } from '../staged';
import { change, useView } from '../store';
import { raceCountAmount } from '../view';
import { Course } from './Course';
import { raceInput, useLanes } from './useLanes';

export function RaceView({ data }: { data: CompareData }): ReactNode {
  const view = useView();
  const { pins } = view;
  const inForce = useInForce(inRace);
  const { workload } = inForce;
  const racers = pins.filter((design) => !whySitsOut(design, workload));
  const key = raceInput(racers, 'key', workload, view.key);
  const block = raceInput(racers, 'block', workload, view.block);
  const { value: lanes, error, retry } = useLanes(racers, workload, key.value, block.value);
  const absences = pins.flatMap((design) => {
    const why = whySitsOut(design, workload);
    return why ? `${pinTitle(design, pins)} ${why}` : [];
  });
  // A mistyped key or block is explained at its field.
  const bare = useStaged() && !key.problem && !block.problem;
  const typed = view.key !== undefined || view.block !== undefined;

  return (
    <>
      {!bare && (
        <section className={shared.panel} aria-label="Designs and input">
          <div className={shared.row}>
            <Pins />
          </div>
          <div className={shared.row}>
            <TextField
              label="Key"
              size={32}
              pasted
              {...key}
              onType={(text) => change({ key: text }, 'key')}
            />
            <TextField
              label="First block"
              size={Math.max(8, ...pins.map(({ cipher }) => cipher.blockBits / 4))}
              pasted
              {...block}
              onType={(text) => change({ block: text }, 'block')}
            />
            <AmountField
              label="Blocks"
              size={2}
              amount={raceCountAmount}
              value={workload.length}
              onChange={(count) => change({ count }, 'count')}
            />
            <PerKeyField size={3} value={workload.perKey} />
            <ModeChoices {...workload} onChange={change} />
          </div>
          <p className="small muted">
            Later blocks and keys count up from the first.{' '}
            {workload.mode !== 'ecb' && 'The IV is zero. '}
            {racers.some(({ cipher }) => cipher.aead) &&
              'A cipher with its own mode takes it as the nonce, and adds a tag. '}
            {new Set(racers.map(({ cipher }) => cipher.name)).size > 1 &&
              'A narrower cipher takes the low bits. '}
            {typed && (
              <button className="link" onClick={() => change({ key: undefined, block: undefined })}>
                Use the published vector
              </button>
            )}
          </p>
        </section>
      )}
      {error && <Failure title="The race cannot be run" message={error} onRetry={retry} />}
      {!lanes && !error && <p className="muted">Running the cores…</p>}
      {absences.length > 0 && <p className={shared.warning}>{absences.join(' ')}</p>}
      {racers.length < 2 && (
        <p className="muted">A race takes two to four pinned designs that can do the work.</p>
      )}
      {lanes && lanes.length > 1 && (
        <Course lanes={lanes} inForce={inForce} synthesis={data.synthesis} />
      )}
    </>
  );
}
