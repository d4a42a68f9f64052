import type { ReactNode } from 'react';
import { designById } from '../../../designs/registry';
import { count } from '../../../lib/text';
import { currentAddress } from '../../../ui/address/addressBar';
import { inSteps } from '../crew/inSteps';
import { hasDfa } from '../dfa/evidence';
import { CoreFields, SeedField } from '../sheet/commonFields';
import { NumberField, Select } from '../sheet/controls';
import styles from '../sheet/findings.module.css';
import layout from '../sheet/layout.module.css';
import { Sheet } from '../sheet/Sheet';
import { type Task, useStudy, useSteady } from '../useStudy';
import { useView } from '../useView';
import { labLink } from '../views';
import { faultRows, faultsHeader } from './csv';
import type { Damage } from './damage';
import { SpreadMap, SweepMap } from './FaultMaps';
import { Outcome, StepsTable } from './FaultReport';
import type { SweepSettings } from './plan';
import { Shares } from './Shares';
import { keptSweep } from './sweep';
import { type FaultsView, readFaults } from './view';

/** Only the core knows how many bits and cycles there are to choose from. */
function overshoots(view: FaultsView, damage?: Damage): string[] {
  return (['bit', 'cycle'] as const).flatMap((name) => {
    const [asked, used] = [view[name], damage?.fault[name]];
    if (asked === undefined || used === undefined || asked === used) return [];
    return `Its ${name} is ${asked}, but the last is ${used}.`;
  });
}

const damageStudy = inSteps('damage');

export function Faults(): ReactNode {
  const { view, problems, change } = useView(readFaults);
  const { design: id, sweep: extent = 'affordable', ...settings } = view;
  const { register, seed } = settings;
  const design = designById(id);
  const { cipher } = design;
  const one = useStudy(damageStudy, useSteady([{ id, settings }]));
  // The last fault stays on screen while the next one runs, so that stepping does not flicker.
  const [damage] = one.latest;
  // The sweeps wait for it, since they would take its processor.
  const sweepOf = (more: Omit<SweepSettings, 'seed'>): Task<SweepSettings>[] =>
    damage ? [{ id, settings: { seed, ...more } }] : [];
  const registers = damage && [damage.fault.register];
  const map = useStudy(keptSweep, useSteady(sweepOf({ extent: 'map', registers })));
  const all = useStudy(keptSweep, useSteady(sweepOf({ extent })));
  const runs = [one, map, all];
  const [[mapped], [sweep]] = [map.results, all.results];
  const { plan, parts } = sweep ?? {};
  const bitsIn = (name: string): number =>
    damage?.registers.find((each) => each.name === name)?.bits ?? 1;
  const chooseDesign = (design: string): void =>
    change({ design, register: undefined, bit: undefined, cycle: undefined, sweep: undefined });

  const controls = (
    <>
      <CoreFields id={id} onChange={chooseDesign} />
      <SeedField value={seed} onChange={(seed, how) => change({ seed }, how)} />
    </>
  );
  const faultControls = ({ fault, registers, clean }: Damage): ReactNode => (
    <div className={layout.fields}>
      <Select
        label="Register"
        value={register ?? fault.register}
        options={registers.map(({ name, bits }) => ({
          value: name,
          label: `${name} (${count(bits, 'bit')})`,
        }))}
        onChange={(name) => change({ register: name, bit: Math.min(fault.bit, bitsIn(name) - 1) })}
      />
      <NumberField
        label="Bit"
        value={Math.min(view.bit ?? fault.bit, bitsIn(fault.register) - 1)}
        within={{ least: 0, most: bitsIn(fault.register) - 1 }}
        onChange={(bit, how) => change({ bit }, how)}
      />
      <NumberField
        label="Cycle"
        value={Math.min(view.cycle ?? fault.cycle, clean.lastOut)}
        within={{ least: 0, most: clean.lastOut }}
        onChange={(cycle, how) => change({ cycle }, how)}
      />
    </div>
  );

  return (
    <Sheet
      name="faults"
      ids={[id]}
      problems={[...problems, ...overshoots(view, one.results[0])]}
      progress={{
        ...all,
        status: runs.find(({ status }) => status !== 'finished')?.status ?? 'finished',
        error: runs.find(({ error }) => error)?.error,
        cancel: () => runs.forEach((run) => run.status === 'running' && run.cancel()),
        restart: () => runs.forEach((run) => run.restart()),
      }}
      controls={controls}
      csv={
        plan &&
        parts &&
        (() => [faultsHeader, ...parts.flatMap((part) => faultRows(design, plan, part))])
      }
    >
      {damage && (
        <Shares
          cipher={cipher}
          sweep={sweep}
          dfaLink={hasDfa(cipher) ? labLink(currentAddress(), 'dfa', `design=${id}`) : undefined}
          onWhole={() => change({ sweep: 'whole' })}
          onPick={(name) => change({ register: name, bit: undefined })}
        />
      )}
      {damage && (
        <div className={`${layout.columns} ${styles.halves}`}>
          <div className={layout.stack}>
            <SweepMap
              cipher={cipher}
              damage={damage}
              sweep={mapped}
              onPick={(cycle, bit) => change({ cycle, bit })}
            />
            <SpreadMap id={id} seed={seed} damage={damage} />
          </div>
          <div className={layout.stack}>
            <section className={`${layout.panel} ${layout.stack}`} aria-label="The fault">
              {faultControls(damage)}
              <Outcome id={id} cipher={cipher} damage={damage} />
            </section>
            <StepsTable design={design} damage={damage} />
          </div>
        </div>
      )}
    </Sheet>
  );
}
