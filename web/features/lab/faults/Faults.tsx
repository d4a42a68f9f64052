import type { ReactNode } from 'react';
import { designById } from '../../../designs/registry';
import { count } from '../../../lib/text';
import { cipherDesigns, plainestDesign } from '../choices';
import { inSteps } from '../crew/inSteps';
import { faultsCsv } from '../csv';
import type { Damage } from '../experiments/faults';
import { cipherOptions, DesignSelect, NumberField, SeedField, Select } from '../sheet/controls';
import styles from '../sheet/findings.module.css';
import layout from '../sheet/layout.module.css';
import { Sheet } from '../sheet/Sheet';
import { useStudy, useSteady } from '../useStudy';
import { useView } from '../useView';
import { type FaultsView, readFaults } from './view';
import { SpreadMap, SweepMap } from './FaultMaps';
import { Outcome, StepsTable } from './FaultReport';

/** Only the core knows how many bits and cycles there are to choose from. */
function overshoots(view: FaultsView, damage?: Damage): string[] {
  return (['bit', 'cycle'] as const).flatMap((name) => {
    const [asked, used] = [view[name], damage?.fault[name]];
    if (asked === undefined || used === undefined || asked === used) return [];
    return `Its ${name} is ${asked}, but the last is ${used}.`;
  });
}

const damageStudy = inSteps('damage');
const sweepStudy = inSteps('sweep');

export function Faults(): ReactNode {
  const { view, problems, change } = useView(readFaults);
  const { design: id, ...settings } = view;
  const { register, seed } = settings;
  const { cipher } = designById(id);
  const one = useStudy(damageStudy, useSteady([{ id, settings }]));
  const all = useStudy(sweepStudy, useSteady([{ id, settings: { register, seed } }]));
  // The last fault stays on screen while the next one runs, so that stepping does not flicker.
  const damage = one.latest;
  const [sweep] = all.results;
  const bitsIn = (name: string): number =>
    damage?.registers.find((each) => each.name === name)?.bits ?? 1;
  const chooseDesign = (design: string): void =>
    change({ design, register: undefined, bit: undefined, cycle: undefined });

  const controls = (
    <>
      <Select
        label="Cipher"
        value={cipher.name}
        options={cipherOptions(cipherDesigns())}
        onChange={(name) => chooseDesign(plainestDesign(name).id)}
      />
      <DesignSelect label="Core" value={id} onChange={chooseDesign} />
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
        ...(one.status !== 'finished' && { status: one.status }),
        error: one.error ?? all.error,
        cancel: () => [one, all].forEach((run) => run.status === 'running' && run.cancel()),
        restart: () => [one, all].forEach((run) => run.restart()),
      }}
      controls={controls}
      csv={damage && sweep && (() => faultsCsv(view, sweep))}
    >
      {damage && (
        <div className={`${layout.columns} ${styles.halves}`}>
          <div className={layout.stack}>
            <section className={`${layout.panel} ${layout.stack}`} aria-label="The fault">
              {faultControls(damage)}
              <Outcome id={id} cipher={cipher} damage={damage} />
            </section>
            <SweepMap
              cipher={cipher}
              damage={damage}
              sweep={sweep}
              onPick={(cycle, bit) => change({ cycle, bit })}
            />
          </div>
          <div className={layout.stack}>
            <SpreadMap id={id} seed={seed} damage={damage} />
            <StepsTable design={designById(id)} damage={damage} />
          </div>
        </div>
      )}
    </Sheet>
  );
}
