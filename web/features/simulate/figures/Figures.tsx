import { memo, type ReactNode, useEffect } from 'react';
import { usesDecryption } from '../../../ciphers/message';
import { designKey } from '../../../designs/design';
import { unendedNote } from '../../../engine/runs/programRun';
import { withBuilt } from '../../../results/built';
import { pointsOfDesign } from '../../../results/published/points';
import { Failure } from '../../../ui/controls/Failure';
import { useBuiltResults } from '../../../ui/useBuiltResults';
import type { Session, Snapshot } from '../session';
import { AreaAgainstPaper } from './AreaAgainstPaper';
import { AreaSplit } from './AreaSplit';
import { Energy } from './Energy';
import { EnergyModel } from './EnergyModel';
import styles from './figures.module.css';
import { OurFlows } from './OurFlows';
import { PublishedFigures } from './PublishedFigures';
import { loadFigureData, useFigureData } from './store';

const Sections = memo(function Sections({ session }: { session: Session }): ReactNode {
  const { value, error } = useFigureData();
  const known = useBuiltResults();
  useEffect(() => {
    if (!useFigureData.getState().value) void loadFigureData();
  }, []);
  if (error)
    return <Failure title="The figures failed to load" message={error} onRetry={loadFigureData} />;
  if (!value) return <p className={`${styles.figures} muted`}>Loading the figures…</p>;

  const { design, run } = session;
  const { unended } = run.facts;
  const points = pointsOfDesign(value.points, design.id);
  const synthesis = withBuilt(value.synthesis, [design], known);
  const own = known.get(designKey(design))?.figures;
  return (
    <div className={styles.figures}>
      {session.message.program !== undefined && (
        <p className="muted small">
          Areas, clocks and picojoules are those of the original program, not of your edit.
        </p>
      )}
      <AreaAgainstPaper design={design} data={value} />
      <AreaSplit design={design} synthesis={synthesis} />
      <OurFlows design={design} synthesis={synthesis} own={own} />
      <EnergyModel
        design={design}
        energy={value.energy}
        decrypt={usesDecryption(session.message)}
      />
      {unended ? (
        <p>{unendedNote(unended, design)} Without a result, it has no energy per bit.</p>
      ) : (
        <Energy session={session} points={points} />
      )}
      <PublishedFigures points={points} />
    </div>
  );
});

/** A design's area, clock and energy, published and ours. They do not change with the cycle. */
export default function Figures({ snapshot }: { snapshot: Snapshot }): ReactNode {
  return <Sections session={snapshot.session} />;
}
