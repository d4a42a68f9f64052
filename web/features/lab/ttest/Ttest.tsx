import { Check, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { designById } from '../../../designs/registry';
import { at } from '../../../lib/arrays';
import { toHex } from '../../../lib/bits';
import type { Cell } from '../../../lib/csv';
import { parseAddress } from '../../../ui/address/address';
import { useHash } from '../../../ui/address/addressBar';
import { Provenance } from '../../../ui/controls/Provenance';
import { hasMasks } from '../bench/masks';
import { SaveTraces } from '../capture/SaveTraces';
import { limits } from '../limits';
import plots from '../plots/plots.module.css';
import {
  AgainstField,
  CoreFields,
  NoiseField,
  SeedField,
  SwitchField,
} from '../sheet/commonFields';
import { BlockField, ChoiceField, NumberField } from '../sheet/controls';
import findings from '../sheet/findings.module.css';
import layout from '../sheet/layout.module.css';
import { Sheet } from '../sheet/Sheet';
import { termsOf } from '../terms';
import { useSteady, useStudy } from '../useStudy';
import { useView } from '../useView';
import { labLink } from '../views';
import { CauseTable } from './CauseTable';
import { setupOf, type TtestSettings } from './setup';
import type { Order } from './statistics';
import { latestPeak, leaks, type Ttest as Result, ttestStudy } from './study';
import styles from './ttest.module.css';
import { OverCycles, OverTraces } from './TtestPlots';
import { readTtest, ttestSettings } from './view';
import { headline, peakInWords } from './words';

function csvOf(result: Result, { order }: TtestSettings): Cell[][] {
  const { t, levels, tested } = result;
  const { traces, threshold } = latestPeak(result);
  const level = order === 1 ? 'mean' : 'variance';
  return [
    ['cycle', 'tested', 'traces', 'order', `${level}_fixed`, `${level}_other`, 't', 'threshold'],
    ...Array.from(t, (value, cycle) => [
      ...[cycle, Number(cycle >= tested.from && cycle < tested.to), traces, order],
      ...[...levels.map((each) => at(each, cycle)), value, threshold],
    ]),
  ];
}

export default function Ttest(): ReactNode {
  const address = parseAddress(useHash());
  const { view, problems, change } = useView(readTtest);
  const { design: id, traces, order, noise, seed } = view;
  const design = designById(id);
  const { cipher } = design;
  const isMasked = hasMasks(design);
  const settings = ttestSettings(view);
  const {
    results,
    latest: [latest],
    ...progress
  } = useStudy(ttestStudy, useSteady([{ id, settings }]));
  const [result] = results;

  const controls = (
    <>
      <CoreFields
        id={id}
        onChange={(design, isOtherCipher) =>
          change({ design, cycle: undefined, ...(isOtherCipher && { fixed: undefined }) })
        }
      />
      <ChoiceField
        label="Order"
        value={String(order)}
        options={[
          { value: '1', label: 'First' },
          { value: '2', label: 'Second' },
        ]}
        onChange={(text) => change({ order: Number(text) as Order, cycle: undefined })}
      />
      <NumberField
        label="Traces"
        value={traces}
        within={limits.manyTraces}
        onChange={(traces, how) => change({ traces }, how)}
      />
    </>
  );
  const more = (
    <>
      <NoiseField value={noise} onChange={(noise, how) => change({ noise }, how)} />
      <BlockField
        label={`Fixed ${termsOf(cipher).label.toLowerCase()}`}
        cipher={cipher}
        value={settings.fixed}
        onChange={(block) => change({ fixed: toHex(block, cipher.blockBits) })}
      />
      <AgainstField value={view.against} onChange={(against) => change({ against })} />
      {isMasked && (
        <SwitchField label="Masks" value={view.masks} onChange={(masks) => change({ masks })} />
      )}
      <SeedField value={seed} onChange={(seed, how) => change({ seed }, how)} />
    </>
  );
  const isInUse = Boolean(view.fixed) || view.against === 'fixed' || (isMasked && !settings.masks);

  function findingsOf(result: Result): ReactNode {
    const peak = latestPeak(result);
    const cycle = Math.min(view.cycle ?? peak.cycle, result.t.length - 1);
    const onward = labLink(address, 'probing', `design=${id}`);
    return (
      <>
        <section className={layout.panel} aria-label="t in each cycle">
          <div
            className={findings.verdict}
            data-good={!leaks(peak)}
            data-effect={leaks(peak) || undefined}
          >
            <h3>
              {leaks(peak) ? <TriangleAlert /> : <Check />}
              {headline(result, settings)}
              <Provenance origin="simulated" detail="From modelled power" />
            </h3>
            <p>
              {peakInWords(result)}{' '}
              {progress.status === 'finished' && isMasked && !leaks(peak) && (
                <>
                  This model has no glitches, so <a href={onward}>probe the nets</a> too.
                </>
              )}
            </p>
          </div>
          <OverCycles {...{ result, cycle }} onChoose={(cycle) => change({ cycle }, 'replace')} />
          <p className={plots.legend}>
            <span>
              <i data-line="chance" /> what chance seldom exceeds
            </span>
            {result.tested.from > 0 && (
              <span>
                <i className={styles.leftOutKey} /> left out: the plain block goes in or comes out
              </span>
            )}
            <span>Click a peak to see its registers.</span>
          </p>
        </section>
        <div className={`${layout.columns} ${findings.halves}`}>
          <section className={layout.panel} aria-label="Registers">
            <header>
              <h3>What differs in cycle {cycle}</h3>
            </header>
            <CauseTable
              {...{ id, settings, result, cycle }}
              isWaiting={progress.status === 'running'}
            />
          </section>
          <section className={layout.panel} aria-label="As traces add up">
            <header>
              <h3>As traces add up</h3>
            </header>
            <OverTraces {...{ result, traces }} />
          </section>
        </div>
      </>
    );
  }

  return (
    <Sheet
      name="ttest"
      ids={[id]}
      {...{ problems, progress, controls }}
      more={{ controls: more, isInUse }}
      csv={result && (() => csvOf(result, settings))}
    >
      {result && findingsOf(result)}
      {latest && (
        <SaveTraces
          id={id}
          setup={setupOf(design, settings)}
          traces={traces}
          cycles={latest.t.length}
        />
      )}
    </Sheet>
  );
}
