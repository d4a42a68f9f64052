import { ArrowLeft, ChartScatter, StepForward } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Case } from '../../../../engine/case';
import { goTo } from '../../../../ui/address/display';
import { Failure } from '../../../../ui/controls/Failure';
import { Findings } from '../../../check/Findings';
import { chartLink } from '../../../compare/chartLink';
import { caseLink } from '../../../simulate/caseLink';
import type { SourcePlace } from '../../problem';
import { ProofPanel } from '../figures/ProofPanel';
import type { BuildSession, Outcome } from '../session/session';
import { LabWays } from './LabWays';
import { placeText, ProblemList } from './ProblemList';
import styles from './results.module.css';
import { errorsOf } from './standing';

interface Props {
  session: BuildSession;
  outcome: Outcome;
  onPlace: (place: SourcePlace) => void;
  onTab: (tab: 'Ports' | 'Area') => void;
}

/** What was found, under the one step that should come next. */
export function VerdictTab({ session, outcome, onPlace, onTab }: Props): ReactNode {
  const { summary, failure, design, proof, proving } = outcome;
  const { problems = [], verdict, fit } = summary ?? {};
  const { failing, fault } = verdict ?? {};
  const errors = errorsOf(outcome);
  const warnings = problems.filter((problem) => !errors.includes(problem));
  const place = errors.find((error) => error.place)?.place ?? fault?.place;
  const isRight = verdict?.verdict === 'right';
  // A latch or an undriven signal may well be the cause, but a long list would bury the findings.
  const warningsLead = verdict?.verdict === 'wrong' && warnings.length <= 2;
  const isUnsure = verdict && !isRight && !fit?.confirmed && !fault;
  const isPlainLogic = verdict && !fit && !errors.length;

  const step = (input: Case, at?: typeof fault): void =>
    design && goTo(caseLink(design, input, at));

  return (
    <>
      {failure && (
        <Failure
          slim
          title="The build did not finish"
          message={failure}
          onRetry={() => session.build()}
        />
      )}
      {(place || failing || isUnsure) && (
        <div className={styles.steps}>
          {place && (
            <button className="primary" onClick={() => onPlace(place)}>
              <ArrowLeft /> Go to the line
            </button>
          )}
          {failing && (
            <button
              className={place ? undefined : 'primary'}
              disabled={!design}
              onClick={() => step(failing, fault)}
            >
              <StepForward /> Step through it
            </button>
          )}
          {isPlainLogic && (
            <button className="primary" onClick={() => onTab('Area')}>
              See its area
            </button>
          )}
          {isUnsure && (
            <button
              className={place || failing || isPlainLogic ? undefined : 'primary'}
              onClick={() => onTab('Ports')}
            >
              {fit ? 'See how it is driven' : 'Write a protocol'}
            </button>
          )}
          {isUnsure && !failing && design && (
            <button onClick={() => goTo(`#/simulate/${design.id}`)}>
              <StepForward /> Step through it
            </button>
          )}
          {place && !errors.length && <span className="muted small">{placeText(place)}</span>}
        </div>
      )}
      <ProblemList problems={warningsLead ? [...errors, ...warnings] : errors} onPlace={onPlace} />
      {verdict && !errors.length && proof?.status !== 'refuted' && <Findings verdict={verdict} />}
      {isRight && (
        <section className={styles.proof} aria-label="Proof">
          <ProofPanel
            proof={proof}
            proving={Boolean(proving)}
            onProve={(seconds) => session.prove(seconds)}
            onStop={() => session.stopProof()}
            onStep={step}
          />
          {proof?.status === 'proved' && design && (
            <button className="primary" onClick={() => goTo(chartLink(design))}>
              <ChartScatter /> Find it on the chart
            </button>
          )}
        </section>
      )}
      {isRight && design && <LabWays {...{ design }} />}
      {!warningsLead && <ProblemList problems={warnings} onPlace={onPlace} />}
    </>
  );
}
