import type { ReactNode } from 'react';
import { count } from '../../../../lib/text';
import { problemOf } from '../../../../results/synthesised/results';
import { flowSpecs } from '../../../../synthesis/flows';
import { Provenance } from '../../../../ui/controls/Provenance';
import { number } from '../../../simulate/figures/format';
import { gatesSummary, megahertz, xilinxSummary } from '../../../simulate/figures/summaries';
import { type CoreFlow, type Figures, figuresIn, mainFigures } from '../../measure/figures';
import type { SourcePlace } from '../../problem';
import { CriticalPath } from './CriticalPath';
import { ModuleShares } from './ModuleShares';
import styles from './panels.module.css';

const flows: CoreFlow[] = ['gates', 'lut6', 'ihp'];

function Headline({ figures }: { figures: Figures }): ReactNode {
  const { ge, flipFlops, lut6, ihp } = mainFigures(figures);
  const tiles: [
    label: string,
    flow: CoreFlow,
    value: number | null,
    text: (value: number) => string,
  ][] = [
    ['Area', 'gates', ge, (value) => `${number(value, value < 100 ? 2 : 0)} GE`],
    ['Flip-flops', 'gates', flipFlops, number],
    ['LUT6', 'lut6', lut6, number],
    ['Area, 130 nm', 'ihp', ihp.areaUm2, (value) => `${number(value)} µm²`],
    ['Clock, 130 nm', 'ihp', ihp.clock, megahertz],
  ];
  return (
    <dl className={styles.tiles}>
      {tiles.map(([label, flow, value, text]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd className={value === null ? 'muted' : undefined}>
            {value === null ? (figures[flow] || figures.finished ? 'none' : '…') : text(value)}
          </dd>
        </div>
      ))}
    </dl>
  );
}

function summaryOf(figures: Figures, flow: CoreFlow): string | undefined {
  const [gates, lut6, ihp] = [
    figuresIn(figures, 'gates'),
    figuresIn(figures, 'lut6'),
    figuresIn(figures, 'ihp'),
  ];
  return {
    gates: gates && gatesSummary(gates),
    lut6: lut6 && xilinxSummary(lut6),
    ihp:
      ihp &&
      `${number(ihp.areaUm2)} µm², ${count(ihp.flipFlops, 'flip-flop')}, wire model ${ihp.wireModel}`,
  }[flow];
}

function Method({ figures, flow }: { figures: Figures; flow: CoreFlow }): ReactNode {
  const measured = figures[flow];
  const { name } = flowSpecs[flow];
  if (!measured) return null;
  if (measured.status !== 'ok') {
    return (
      <p data-flow={flow}>
        {name}: <span className={styles.missed}>{problemOf(measured)}</span>
      </p>
    );
  }
  return (
    <details data-flow={flow}>
      <summary>
        {name}: <span className={styles.value}>{summaryOf(figures, flow)}</span>
      </summary>
      <p>
        {measured.method} {measured.tool}.
      </p>
    </details>
  );
}

export interface AreaPanelProps {
  /** Missing until the first one comes. */
  figures?: Figures;
  /** The name of the top module. */
  top: string;
  onShow: (place: SourcePlace) => void;
}

/** A user's core's area and clock, as far as they are known. */
export function AreaPanel({
  figures = { finished: false },
  top,
  onShow,
}: AreaPanelProps): ReactNode {
  const [gates, ihp] = [figuresIn(figures, 'gates'), figuresIn(figures, 'ihp')];
  const measured = flows.flatMap((flow) => {
    const entry = figures[flow];
    return entry?.status === 'ok' ? [entry] : [];
  });
  const notes = new Set(measured.flatMap(({ notes }) => notes));
  return (
    <div className={styles.panel}>
      <section>
        <h3>
          Area and clock <Provenance origin="synthesised" detail={measured[0]?.tool} />
          <span role="status" className={styles.status}>
            {!figures.finished && (gates ? 'Measuring; the area may still fall' : 'Measuring…')}
          </span>
        </h3>
        <Headline figures={figures} />
        {[...notes].map((note) => (
          <p key={note}>{note}</p>
        ))}
      </section>
      {gates && <ModuleShares gates={gates} top={top} />}
      {ihp?.clock !== undefined && (
        <CriticalPath steps={ihp.path} clock={ihp.clock} onShow={onShow} />
      )}
      {flows.some((flow) => figures[flow]) && (
        <section>
          <h3>Methods</h3>
          {flows.map((flow) => (
            <Method key={flow} figures={figures} flow={flow} />
          ))}
        </section>
      )}
    </div>
  );
}
