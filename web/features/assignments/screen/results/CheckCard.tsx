import { ArrowLeft, CircleCheck, CircleHelp, CircleX, StepForward } from 'lucide-react';
import type { ReactNode } from 'react';
import { Provenance } from '../../../../ui/controls/Provenance';
import type { SourcePlace } from '../../../build/problem';
import { placeText, ProblemList } from '../../../build/screen/results/ProblemList';
import { Sentence } from '../../../check/Values';
import type { CheckResult, Mark } from '../../assessment';
import type { Check } from '../../assignment';
import { wavesSvg } from '../../pictures/waves';
import { Picture } from '../Picture';
import { Goals } from './Goals';
import styles from './results.module.css';

const marks: Record<Mark, [ReactNode, string]> = {
  right: [<CircleCheck />, 'Right'],
  wrong: [<CircleX />, 'Wrong'],
  unknown: [<CircleHelp />, 'No verdict'],
  error: [<CircleX />, 'Does not run'],
};

interface Props {
  check: Check;
  result: CheckResult;
  onPlace: (place: SourcePlace) => void;
  onBuild: () => void;
}

export function Findings({ check, result, onPlace, onBuild }: Props): ReactNode {
  const { verdict, headline, advice, notes, place, problems, failing, goals, top } = result;
  const errors = problems.filter(({ severity }) => severity === 'error');
  const warnings = problems.filter(({ severity }) => severity !== 'error');
  const canStep = check.kind === 'core' && (verdict === 'wrong' || verdict === 'unknown');
  const paragraph = (text?: string, className?: string): ReactNode =>
    text && (
      <p key={text} className={className}>
        <Sentence text={text} />
      </p>
    );
  return (
    <div className={styles.findings}>
      {errors.length ? (
        // The first of them is the headline.
        <ProblemList problems={errors} onPlace={onPlace} />
      ) : (
        <>
          {paragraph(headline, styles.headline)}
          {paragraph(advice)}
          {(place ?? canStep) && (
            <div className={styles.steps}>
              {place && (
                <button title={placeText(place)} onClick={() => onPlace(place)}>
                  <ArrowLeft /> Go to line {place.line}
                </button>
              )}
              {canStep && (
                <button onClick={onBuild}>
                  <StepForward /> {verdict === 'wrong' ? 'Step through it' : 'Look at it'} in Build
                </button>
              )}
            </div>
          )}
        </>
      )}
      {failing && (
        <figure>
          <figcaption>
            <strong>The smallest failing case</strong> <Provenance origin="simulated" />
            {paragraph(failing.statement)}
          </figcaption>
          <Picture label="The failing case" subject={failing.waves} draw={wavesSvg} />
        </figure>
      )}
      {notes.map((note) => paragraph(note, 'muted'))}
      {check.kind === 'core' && !(check.top && check.protocol) && top && (
        <p className="muted">
          The top is <code>{top}</code>.{' '}
          <button className="link" onClick={onBuild}>
            See in Build how it is driven
          </button>
        </p>
      )}
      <ProblemList problems={warnings} onPlace={onPlace} />
      <Goals goals={goals} isRight={verdict === 'right'} />
    </div>
  );
}

/** One of several checks, which folds away. */
export function CheckCard({ isNext, ...props }: Props & { isNext: boolean }): ReactNode {
  const { title, verdict, isProved } = props.result;
  const [icon, word] = marks[verdict];
  return (
    <details className={styles.check} open={isNext} data-verdict={verdict}>
      <summary>
        {icon} <strong>{title}</strong> <span>{isProved ? 'Proved' : word}</span>
      </summary>
      <Findings {...props} />
    </details>
  );
}
