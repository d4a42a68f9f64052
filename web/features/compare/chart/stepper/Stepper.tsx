import { ChevronLeft, ChevronRight, Pause, Play } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { type Design, designKey } from '../../../../designs/design';
import { count } from '../../../../lib/text';
import { Failure } from '../../../../ui/controls/Failure';
import { useLoaded } from '../../../../ui/useLoaded';
import { formatCount } from '../../entries/units';
import { Picture } from './Picture';
import { openShortRun, type Scene, sceneAt, type ShortRun } from './scene';
import styles from './stepper.module.css';

const stepMs = 700;

function Player({ session }: { session: ShortRun }): ReactNode {
  const last = session.run.lastSample;
  const [sample, setSample] = useState(0);
  const [wanted, setPlaying] = useState(() => !matchMedia('(prefers-reduced-motion)').matches);
  const playing = wanted && sample < last;
  // The last picture stays up until the next is there.
  const [scene, setScene] = useState<Scene>();
  const { error, retry } = useLoaded(String(sample), async (signal) => {
    const next = await sceneAt(session, sample);
    if (!signal.aborted) setScene(next);
  });

  useEffect(() => {
    if (!playing || scene?.sample !== sample) return;
    const timer = setTimeout(() => setSample(sample + 1), stepMs);
    return () => clearTimeout(timer);
  }, [playing, sample, scene]);

  function goTo(to: number): void {
    setPlaying(false);
    setSample(Math.max(0, Math.min(to, last)));
  }

  function toggle(): void {
    if (sample === last) setSample(0);
    setPlaying(!playing);
  }

  if (error) return <Failure title="The core cannot be run" message={error} onRetry={retry} />;
  // A core with falling-edge registers has two samples in a cycle.
  const cycleOf = (at: number): number => Math.floor(at / session.run.facts.samplesPerCycle);
  const { blocks, mode } = session.message;
  return (
    <>
      <a
        className={styles.frame}
        href={session.linkTo(cycleOf(sample))}
        title="Open this cycle in Simulate, where its parts can be clicked"
      >
        {scene && <Picture scene={scene} />}
      </a>
      <div className={styles.transport}>
        <button className="icon" aria-label="Step back" onClick={() => goTo(sample - 1)}>
          <ChevronLeft />
        </button>
        <button className="icon" aria-label={playing ? 'Pause' : 'Play'} onClick={toggle}>
          {playing ? <Pause /> : <Play />}
        </button>
        <button className="icon" aria-label="Step forward" onClick={() => goTo(sample + 1)}>
          <ChevronRight />
        </button>
        <input
          type="range"
          aria-label="Cycle"
          max={last}
          value={sample}
          onChange={({ target }) => goTo(target.valueAsNumber)}
        />
        <span className="small muted">
          cycle {formatCount(cycleOf(sample))} of {formatCount(cycleOf(last))}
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
