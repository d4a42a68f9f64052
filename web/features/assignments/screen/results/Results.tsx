import type { ReactNode } from 'react';
import { Contained } from '../../../../ui/controls/Contained';
import { Failure } from '../../../../ui/controls/Failure';
import { keepFocus } from '../../../../ui/controls/keepFocus';
import { useLasting } from '../../../../ui/useLasting';
import type { SourcePlace } from '../../../build/problem';
import { deskOf, showPlace } from '../../../build/screen/editor/desk';
import build from '../../../build/screen/results/results.module.css';
import { patienceMs, StandingBanner } from '../../../build/screen/results/StandingBanner';
import { ToolLoading } from '../../../build/screen/results/ToolLoading';
import { useTool } from '../../../build/screen/session/tool';
import type { Assessment } from '../../assessment';
import { contestCipher } from '../../contest';
import { checkNow, stopChecking } from '../checking/checker';
import type { Checks } from '../checking/useChecks';
import { openInBuild } from '../work/actions';
import { hasGoals, isBegun } from '../work/progress';
import type { Work } from '../work/useWork';
import { CheckCard, Findings } from './CheckCard';
import { Contest } from './Contest';
import styles from './results.module.css';
import { standingOf } from './standing';

function Assessed({ work, assessment }: { work: Work; assessment: Assessment }): ReactNode {
  const { assignment } = work;
  const results = assessment.checks;
  const cipher = contestCipher(assignment);
  const failed = results.find(({ verdict }) => verdict !== 'right');
  const next = failed ?? results.find(({ goals }) => goals.some(({ status }) => status !== 'met'));
  const cards = assignment.checks.map((check, index) => {
    const result = results[index];
    if (!result) return null;
    const onBuild = (): void => openInBuild(work, check);
    // A place that is in none of the files is in the protocol, which Build shows.
    const onPlace = (place: SourcePlace): void =>
      Object.hasOwn(work.project.files, place.file) ? showPlace(deskOf(work.id), place) : onBuild();
    const props = { check, result, onPlace, onBuild };
    return results.length > 1 ? (
      <CheckCard key={index} {...props} isNext={result === (next ?? results.at(-1))} />
    ) : (
      <Findings key={index} {...props} />
    );
  });
  const contest = cipher && <Contest {...{ cipher, assessment }} />;
  return (
    <>
      {!failed && contest}
      <div>
        {cards}
        {hasGoals(assignment) && <p className={styles.margin}>{assignment.margin}</p>}
      </div>
      {failed && contest}
    </>
  );
}

export function Results({ work, outcome, stale }: Checks & { work: Work }): ReactNode {
  const hasTool = useTool((tool) => tool.loaded);
  const { assessment, failure } = outcome ?? {};
  const isSlow = useLasting(hasTool && stale, patienceMs);
  return (
    <section
      className={styles.results}
      aria-label="Checks"
      data-stale={stale}
      data-finished={!stale && assessment?.isFinished}
      onClickCapture={keepFocus}
    >
      {hasTool ? (
        <>
          <StandingBanner
            standing={outcome && standingOf(assessment, isBegun(work.assignment, outcome.project))}
            stale={stale}
            doing="Checking…"
            onStop={isSlow ? stopChecking : undefined}
          />
          <div className={build.content} role="group" aria-label="Findings" tabIndex={0}>
            <div className={build.stack} inert={stale}>
              {failure && (
                <Failure
                  slim
                  title="The checks did not finish"
                  message={failure}
                  onRetry={checkNow}
                />
              )}
              <Contained title="These results failed">
                {assessment && <Assessed {...{ work, assessment }} />}
              </Contained>
            </div>
          </div>
        </>
      ) : (
        <ToolLoading onRetry={checkNow} />
      )}
    </section>
  );
}
