import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { designName } from '../../../designs/design';
import { count } from '../../../lib/text';
import { Swatch } from '../../../ui/charts/Marker';
import { Provenance } from '../../../ui/controls/Provenance';
import { avalancheDesign, avalancheDesigns, avalancheTitle, builtDesigns } from '../choices';
import { inSteps } from '../crew/inSteps';
import { avalancheCsv } from '../csv';
import { roundsToHalf, roundsToReachAll } from '../experiments/avalanche';
import { Ramp } from '../plots/HeatMap';
import { SeedField } from '../sheet/commonFields';
import { ChoiceField, cipherOptions, NumberField, Select } from '../sheet/controls';
import layout from '../sheet/layout.module.css';
import { Sheet } from '../sheet/Sheet';
import { termsOf } from '../terms';
import { useStudy, useSteady } from '../useStudy';
import { useView } from '../useView';
import { limits } from '../limits';
import { type AvalancheView, lastBit, mostCiphers, readAvalanche } from '../views';
import styles from './avalanche.module.css';
import { AvalancheCurves, AvalancheMap, markOf } from './AvalancheCharts';

const avalancheStudy = inSteps('avalanche');

export function Avalanche(): ReactNode {
  const { view, problems, change } = useView(readAvalanche);
  const { flip, bit, pairs, rounds, seed } = view;
  const designs = view.cipher.map(avalancheDesign);
  const tasks = designs.map(({ id }) => ({ id, settings: { flip, bit, pairs, seed } }));
  const { results, ...progress } = useStudy(avalancheStudy, useSteady(tasks));
  const keepingBit = (changes: Partial<AvalancheView>): void =>
    change({ ...changes, bit: Math.min(bit, lastBit({ ...view, ...changes })) });
  const own = builtDesigns().map((design) => ({
    value: design.id,
    label: `Your ${avalancheTitle(design)}`,
  }));
  const others = [...own, ...cipherOptions(avalancheDesigns)].filter(
    ({ value }) => !view.cipher.includes(value),
  );

  const inputs = new Set(designs.map(({ cipher }) => termsOf(cipher).label));

  const controls = (
    <>
      <ChoiceField<AvalancheView['flip']>
        label="Flip a bit of the"
        value={flip}
        options={[
          { value: 'block', label: [...inputs].join(' or ') },
          { value: 'key', label: 'Key' },
        ]}
        onChange={(flip) => keepingBit({ flip })}
      />
      <NumberField
        label="Bit"
        value={bit}
        within={{ least: 0, most: lastBit(view) }}
        onChange={(bit, how) => change({ bit }, how)}
      />
      <NumberField
        label="Pairs"
        value={pairs}
        within={limits.pairs}
        onChange={(pairs, how) => change({ pairs }, how)}
      />
      <NumberField
        label="Rounds shown"
        value={rounds}
        within={limits.rounds}
        onChange={(rounds, how) => change({ rounds }, how)}
      />
      <SeedField value={seed} onChange={(seed, how) => change({ seed }, how)} />
    </>
  );

  return (
    <Sheet
      name="avalanche"
      ids={designs.map(({ id }) => id)}
      problems={problems}
      progress={progress}
      controls={controls}
      csv={results.some(Boolean) ? () => avalancheCsv(view, designs, results) : undefined}
    >
      <section className={`${layout.panel} ${layout.columns} ${styles.split}`} aria-label="Curves">
        <AvalancheCurves designs={designs} results={results} rounds={rounds} />
        <div className={layout.stack}>
          <table className={styles.figures}>
            <caption>
              Rounds needed <Provenance origin="simulated" />
            </caption>
            <thead>
              <tr>
                <th>Cipher</th>
                <th>To reach all&nbsp;bits</th>
                <th>To flip 48&nbsp;%</th>
                <th>Out of</th>
                <td />
              </tr>
            </thead>
            <tbody>
              {designs.map((design, index) => {
                const result = results[index];
                return (
                  <tr key={design.id}>
                    <th scope="row">
                      <Swatch {...markOf(index)} /> {avalancheTitle(design)}
                    </th>
                    <td>{result && (roundsToReachAll(result) ?? 'never')}</td>
                    <td>{result && (roundsToHalf(result) ?? 'never')}</td>
                    <td>{result ? result.flips.length - 1 : design.cipher.rounds}</td>
                    <td>
                      <button
                        className="icon quiet"
                        aria-label={`Remove ${avalancheTitle(design)}`}
                        disabled={designs.length === 1}
                        onClick={() => change({ cipher: view.cipher.toSpliced(index, 1) })}
                      >
                        <X />
                      </button>
                    </td>
                  </tr>
                );
              })}
            </tbody>
          </table>
          <div className={layout.row}>
            <Select
              hideLabel
              label="Add a cipher"
              value=""
              options={
                designs.length < mostCiphers
                  ? [{ value: '', label: 'Add a cipher…' }, ...others]
                  : [{ value: '', label: 'Remove one to add another' }]
              }
              onChange={(name) => keepingBit({ cipher: [...view.cipher, name] })}
            />
          </div>
        </div>
      </section>
      <section className={layout.panel} aria-label="Heat maps">
        <header>
          <h3>How often each bit of the state differs</h3>
          <Ramp colour="var(--data)" from="never" to="always" />
        </header>
        <div className={`${layout.columns} ${styles.maps}`}>
          {designs.map((design, index) => (
            <AvalancheMap
              key={design.id}
              design={design}
              result={results[index]}
              rounds={rounds}
              caption={`${count(results[index]?.pairs ?? 0, 'pair')} on ${designName(design)}`}
            />
          ))}
        </div>
      </section>
    </Sheet>
  );
}
