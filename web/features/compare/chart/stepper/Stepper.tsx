import { ChevronLeft, ChevronRight, Pause, Play } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { type Design, designKey } from '../../../../designs/design';
import { count } from '../../../../lib/text';
import { Failure } from '../../../../ui/controls/Failure';
import { useLoaded } from '../../../../ui/useLoaded';
import type { Session } from '../../../simulate/session';
import { formatCount } from '../../entries/units';
import { Picture } from './Picture';
import { openShortRun, type Scene, sceneAt } from './scene';
import styles from './stepper.module.css';

const cycleMs = 700;

function Player({ session }: { session: Session }): ReactNode {
  const last = session.run.facts.cycles - 1;
  const [cycle, setCycle] = useState(0);
  const [wanted, setPlaying] = useState(() => !matchMedia('(prefers-reduced-motion)').matches);
  const playing = wanted && cycle < last;
  // The last picture stays up until the next is there.
  const [scene, setScene] = useState<Scene>();
  const { error, retry } = useLoaded(String(cycle), async (signal) => {
    const next = await sceneAt(session, cycle);
    if (!signal.aborted) setScene(next);
  });

  useEffect(() => {
    if (!playing || scene?.cycle !== cycle) return;
    const timer = setTimeout(() => setCycle(cycle + 1), cycleMs);
    return () => clearTimeout(timer);
  }, [playing, cycle, scene]);

  function goTo(to: number): void {
    setPlaying(false);
    setCycle(Math.max(0, Math.min(to, last)));
  }

  function toggle(): void {
    if (cycle === last) setCycle(0);
    setPlaying(!playing);
  }

  if (error) return <Failure title="The core cannot be run" message={error} onRetry={retry} />;
  const { blocks, mode } = session.message;
  return (
    <>
      <div className={styles.frame}>{scene && <Picture scene={scene} />}</div>
      <div className={styles.transport}>
        <button className="icon" aria-label="Step back" onClick={() => goTo(cycle - 1)}>
          <ChevronLeft />
        </button>
        <button className="icon" aria-label={playing ? 'Pause' : 'Play'} onClick={toggle}>
          {playing ? <Pause /> : <Play />}
        </button>
        <button className="icon" aria-label="Step forward" onClick={() => goTo(cycle + 1)}>
          <ChevronRight />
        </button>
        <input
          type="range"
          aria-label="Cycle"
          max={last}
          value={cycle}
          onChange={({ target }) => goTo(target.valueAsNumber)}
        />
        <span className="small muted">
          cycle {formatCount(cycle)} of {formatCount(last)}
        </span>
      </div>
      <p className={styles.narration} aria-live={playing ? 'off' : 'polite'}>
        {blocks.length > 1 && !session.design.cipher.aead && (
          <span className="muted">
            {count(blocks.length, 'block')} in {mode.toUpperCase()}.{' '}
          </span>
        )}
        {scene?.narration}
      </p>
    </>
  );
}

/** A design at work, a cycle at a time. */
export default function Stepper({
  design,
  chained,
}: {
  design: Design;
  chained: boolean;
}): ReactNode {
  const mode = chained && !design.component && !design.cipher.aead ? 'cbc' : 'ecb';
  const key = `${designKey(design)} ${mode}`;
  const { value, error, retry } = useLoaded(key, async (signal) => {
    const session = await openShortRun(design, mode);
    if (signal.aborted) session.run.close();
    else signal.addEventListener('abort', () => session.run.close());
    return session;
  });
  if (error) return <Failure title="The core cannot be run" message={error} onRetry={retry} />;
  return value ? (
    <Player key={key} session={value} />
  ) : (
    <span className="muted">Starting the core…</span>
  );
}
