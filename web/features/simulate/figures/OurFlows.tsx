import type { ReactNode } from 'react';
import type { Design } from '../../../designs/design';
import type { BuiltFlow, BuiltResults } from '../../../results/built';
import { figuresOf, problemOf } from '../../../results/synthesised/results';
import { flowSpecs } from '../../../synthesis/flows';
import {
  type Figures,
  type FlowId,
  flowIds,
  type Spread,
  type Synthesis,
} from '../../../synthesis/schemas';
import { EditLink } from '../../../ui/controls/EditLink';
import { Provenance } from '../../../ui/controls/Provenance';
import styles from './figures.module.css';
import { number } from './format';
import { gatesSummary, megahertz, xilinxSummary } from './summaries';

function clocks<T>(figures: { clock: T; settledKeyClock?: T }, text: (mhz: T) => string): string {
  const { clock, settledKeyClock } = figures;
  if (settledKeyClock === undefined) return text(clock);
  return `${text(settledKeyClock)} with a settled key, ${text(clock)} with a changing one`;
}

const spread = ({ median, min, max }: Spread): string =>
  megahertz(median) + (min < max ? ` (${number(min)}–${number(max)})` : '');

const summaries: { [F in FlowId]: (figures: Figures<F>) => string } = {
  gates: gatesSummary,
  lut6: xilinxSummary,
  lut4: xilinxSummary,
  ihp: (figures) =>
    `${number(figures.areaUm2)} µm², ${figures.clock ? clocks(figures, megahertz) : 'no clock'}`,
  ecp5: (figures) =>
    `${clocks(figures, spread)}; ${figures.seeds > 1 ? `median of ${figures.seeds} seeds` : 'one seed'}`,
};

function summaryOf<F extends FlowId>(
  synthesis: Synthesis,
  flow: F,
  id: string,
): string | undefined {
  const figures = figuresOf(synthesis, flow, id);
  return figures && summaries[flow](figures);
}

export function OurFlows({
  design,
  synthesis,
  own,
}: {
  design: Design;
  synthesis: Synthesis;
  own?: BuiltResults['figures'];
}): ReactNode {
  return (
    <section>
      <h3>
        In our flows <Provenance origin="synthesised" />
      </h3>
      {design.built
        ? !own?.finished && (
            <p>
              Build has not finished measuring it. <EditLink design={design} />
            </p>
          )
        : !flowIds.some((flow) => synthesis[flow][design.id]) && (
            <p>This design has not been synthesised, so it has no area and no clock.</p>
          )}
      {flowIds.map((flow) => {
        const entry = synthesis[flow][design.id];
        const { name, description, memories } = flowSpecs[flow];
        const measured = own?.[flow as BuiltFlow];
        const notes = measured?.status === 'ok' ? measured.notes : [];
        return (
          entry && (
            <details key={flow} data-flow={flow}>
              <summary>
                {name}:{' '}
                <span className={entry.status === 'ok' ? styles.value : styles.missed}>
                  {summaryOf(synthesis, flow, design.id) ?? problemOf(entry)}
                </span>
              </summary>
              <p>
                {description} {memories} {notes.join(' ')} {entry.tool && `${entry.tool}.`}
              </p>
            </details>
          )
        );
      })}
    </section>
  );
}
