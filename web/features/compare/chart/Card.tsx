import { Pin, PinOff, Play, X } from 'lucide-react';
import { type ReactNode, useEffect, useRef } from 'react';
import { paperNames } from '../../../designs/papers';
import type { CompareData } from '../../../results/data';
import { areaComparisons } from '../../../results/synthesised/targets';
import { Swatch } from '../../../ui/charts/Marker';
import type { MarkStyle } from '../../../ui/charts/shapes';
import { EditLink } from '../../../ui/controls/EditLink';
import { Provenance } from '../../../ui/controls/Provenance';
import { onDemand } from '../../../ui/onDemand';
import shared from '../Compare.module.css';
import { atClock } from '../conditions/conditionWords';
import { type Entry, entryTitle, valueText, warningsOn, warningTitle } from '../entries/entry';
import { whyNoTwin } from '../entries/liveTwins';
import { flowUnits, platformName } from '../entries/platforms';
import { areaUnits, quantities, quantitySpecs } from '../entries/quantities';
import { formatCount } from '../entries/units';
import { lookOf, pinHint, simulateLink } from '../looks';
import { change, togglePin, useView } from '../store';
import styles from './Card.module.css';
import chartStyles from './chart.module.css';
import type { Chart } from './useChart';

const Stepper = onDemand(() => import('./stepper/Stepper'));

const kinNames: Partial<Record<Entry['source'], string>> = {
  published: 'The published point',
  live: 'Its live twin',
  ours: 'Our point',
};

interface Props {
  entry: Entry;
  chart: Chart;
  data: CompareData;
}

/** Our area beside the published one, wherever both count in one unit. */
function Counterparts({ entry: { design }, chart: { platform }, data }: Props): ReactNode {
  const comparisons = design ? areaComparisons(data.synthesis, data.points, design.id) : [];
  return comparisons
    .filter(({ point, flow }) => (platform.published ? point.technology : flow) === platform.id)
    .map(({ point, flow, published, ours }) => {
      const unit = areaUnits[flowUnits[flow]].many;
      return (
        <p key={point.technology} className="small muted">
          Published: {formatCount(published)} {unit} ({platformName(point.technology)}). Our core,
          synthesised: {formatCount(ours)} {unit}.
        </p>
      );
    });
}

interface Controls {
  /** Of its series, if it is the user's. */
  look?: MarkStyle;
  onRestyle?: () => void;
  stepping: boolean;
  onStep: () => void;
  onClose: () => void;
}

export function Card({
  look,
  onRestyle,
  stepping,
  onStep,
  onClose,
  ...props
}: Props & Controls): ReactNode {
  const { entry, chart, data } = props;
  const { design, paper, source } = entry;
  const origin = entry.twin ?? entry.id;
  const kin = chart.entries.filter(
    (other) => other !== entry && (other.twin ?? other.id) === origin,
  );
  const point =
    source === 'published' &&
    data.points.find(({ id, technology }) => id === entry.id && technology === chart.platform.id);
  const noTwin = point && whyNoTwin(point);
  const { pins } = useView();
  const pinned = pins.some((pin) => pin === design);
  const card = useRef<HTMLElement>(null);
  // It stands first in a column that may have been scrolled.
  useEffect(() => void card.current?.parentElement?.scrollTo({ top: 0 }), [entry.id]);
  return (
    <section ref={card} className={shared.panel} aria-label="Details">
      <div className={styles.title}>
        <Swatch {...(look ?? lookOf(entry))} />
        <div>
          <h2>{entryTitle(entry)}</h2>
          <p className="small muted">
            {entry.credit}
            {source === 'ours' && paper && `; after ${paperNames[paper]}`}
          </p>
        </div>
        {design && (
          <button title={pinned ? undefined : pinHint(pins)} onClick={() => togglePin(design)}>
            {pinned ? <PinOff /> : <Pin />} {pinned ? 'Unpin' : 'Pin'}
          </button>
        )}
        <button className="icon quiet" aria-label="Clear the selection" onClick={onClose}>
          <X />
        </button>
      </div>
      {design && stepping && (
        <div className={chartStyles.stepper} role="group" aria-label="The design at work">
          <Stepper
            design={design}
            chained={chart.workload?.mode === 'cbc' && !chart.workload.decrypt}
          />
        </div>
      )}
      {design && (
        <div className={shared.row}>
          {!stepping && (
            <button onClick={onStep}>
              <Play /> Step through it
            </button>
          )}
          <a href={simulateLink(design)}>Simulate this design</a>
          {design.built && <EditLink design={design} />}
          {kin.map((other) => (
            <button key={other.id} className="link" onClick={() => change({ point: other.id })}>
              {kinNames[other.source]}
            </button>
          ))}
        </div>
      )}
      {entry.pending && (
        <p className={`small ${shared.warning}`}>It has not run the workload yet.</p>
      )}
      {entry.warnings.map((warning) => (
        <p key={warning.text} className={`small ${styles.warning}`}>
          <strong className={warning.kind === 'note' ? styles.note : chartStyles.kind}>
            {warningTitle(warning)}
            {warning.about?.length ? '*' : '.'}
          </strong>{' '}
          {warning.text}
        </p>
      ))}
      <table className={styles.figures}>
        <tbody>
          {quantities.map((quantity) => {
            const value = entry.values[quantity];
            return (
              value && (
                <tr key={quantity}>
                  <th scope="row">{quantitySpecs[quantity].name}</th>
                  <td className="mono">
                    {valueText(entry, quantity, chart.unit)}
                    {warningsOn(entry, [quantity]).some(({ about }) => about) && (
                      <span className={shared.warning}>*</span>
                    )}
                  </td>
                  <td>
                    {value.basis()}
                    {value.clock && `, ${atClock(value.clock, chart.platform)}`}{' '}
                    {value.origin !== 'yours' && <Provenance origin={value.origin} />}
                  </td>
                </tr>
              )
            );
          })}
        </tbody>
      </table>
      {look && onRestyle && (
        <div className={shared.row}>
          <button className="link small" onClick={onRestyle}>
            Name and style your series…
          </button>
        </div>
      )}
      {noTwin && <p className="small muted">It has no live twin, as {noTwin}.</p>}
      <Counterparts {...props} />
    </section>
  );
}
