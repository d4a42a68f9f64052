import type { ReactNode } from 'react';
import { sumToggles, totalOf } from '../../../engine/runs/toggles';
import { count } from '../../../lib/text';
import type { Point } from '../../../results/published/point';
import { Provenance } from '../../../ui/controls/Provenance';
import { toggleLayers } from '../../../ui/waves/ToggleChart';
import type { Session } from '../session';
import { useSimulate } from '../store';
import { useToggles, useTogglesNote } from '../useToggles';
import { number, technologyName } from './format';
import { ShareBar } from './ShareBar';

const energyMetrics = ['power', 'energyPerBit', 'energyPerBlock'] as const;

export function Energy({ session, points }: { session: Session; points: Point[] }): ReactNode {
  const toggles = useToggles(session);
  const note = useTogglesNote();
  if (!toggles) return <p>{note}</p>;
  const { outcomes } = session.run.facts;
  // Seeded blocks are not counted.
  const cycles = toggles.wires.length;
  const sums = sumToggles(toggles, 0, cycles);
  const perBit = (toggled: number): string =>
    number(toggled / outcomes.length / session.design.cipher.blockBits, 1);
  const published = points.flatMap((point) => {
    const figures = energyMetrics.flatMap((metric) => point.metrics[metric]?.text ?? []);
    return figures.length ? [`${technologyName(point)}: ${figures.join(', ')}`] : [];
  });

  return (
    <section data-testid="energy">
      <h3>
        {perBit(totalOf(sums))} toggles per bit <Provenance origin="simulated" />
      </h3>
      <ShareBar
        shares={toggleLayers.map(({ part, label, colour }) => ({
          label,
          value: sums[part],
          text: perBit(sums[part]),
          colour,
        }))}
      />
      <p>
        Over your {count(outcomes.length, 'block')} and all {count(cycles, 'cycle')}, key set-up
        included; a longer stream spreads that and a pipeline’s fill. This count weighs all nets
        alike and has no glitches, so it flatters unrolled logic.{' '}
        <button className="link" onClick={() => useSimulate.setState({ chart: 'toggles' })}>
          Show each cycle
        </button>
      </p>
      <p>
        {published.length ? (
          <>
            <Provenance origin="published" /> For the whole chip. {published.join('; ')}.
          </>
        ) : (
          session.design.paper && 'The paper gives no power or energy for this design.'
        )}
      </p>
    </section>
  );
}
