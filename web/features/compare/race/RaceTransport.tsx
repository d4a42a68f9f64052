import { ChevronLeft, ChevronRight, Pause, Play, SkipBack, SkipForward } from 'lucide-react';
import { type ReactNode, useEffect, useEffectEvent, useState } from 'react';
import { usePresenting } from '../../../ui/address/display';
import { stepKeys, useKeys } from '../../../ui/presenting/clicker';
import shared from '../Compare.module.css';
import { Select } from '../controls/Select';
import { formatCount } from '../entries/units';
import { change, finishAdjusting } from '../store';
import styles from './race.module.css';

interface Props {
  position: number;
  end: number;
  /** One cycle or round; or in time, a period of the fastest clock. */
  step: number;
  /** The position in words. */
  text: string;
}

const speeds = [1, 4, 16, 128, 4096];

export function RaceTransport({ position, end, step, text }: Props): ReactNode {
  const [playing, setPlaying] = useState(false);
  const [speed, setSpeed] = useState(16);
  const last = Math.ceil(end / step - 1e-6);
  const now = position >= end ? last : Math.round(position / step);

  const go = (steps: number): void =>
    change(
      { position: steps >= last ? 'end' : Number((Math.max(0, steps) * step).toFixed(3)) },
      'position',
    );

  const advance = useEffectEvent((steps: number) => {
    go(now + steps);
    if (now + steps < last) return;
    setPlaying(false);
    finishAdjusting();
  });
  useEffect(() => {
    if (!playing) return;
    const ticks = Math.min(speed, 32);
    const timer = setInterval(() => advance(speed / ticks), 1000 / ticks);
    const stop = (): void => setPlaying(false);
    addEventListener('hashchange', stop);
    return () => {
      clearInterval(timer);
      removeEventListener('hashchange', stop);
    };
  }, [playing, speed]);

  const click = (steps: number) => (): void => {
    setPlaying(false);
    go(now + steps);
  };
  useKeys(usePresenting() ? stepKeys(click(1), click(-1)) : {});

  function play(): void {
    if (!playing && now === last) go(0);
    setPlaying(!playing);
  }

  const jump = (name: string, to: number, icon: ReactNode): ReactNode => (
    <button className="icon" aria-label={name} title={name} onClick={() => go(to)}>
      {icon}
    </button>
  );

  return (
    <div className={shared.row}>
      <span className={styles.buttons}>
        {jump('To the start', 0, <SkipBack />)}
        {jump('Step back', now - 1, <ChevronLeft />)}
        <button className="primary" onClick={play}>
          {playing ? <Pause /> : <Play />} {playing ? 'Pause' : 'Play'}
        </button>
        {jump('Step forward', now + 1, <ChevronRight />)}
        {jump('To the end', last, <SkipForward />)}
      </span>
      <Select
        label="Speed"
        hideLabel
        value={String(speed)}
        options={speeds.map((each) => ({
          value: String(each),
          label: `${formatCount(each)} a second`,
        }))}
        onChange={(value) => setSpeed(Number(value))}
      />
      <input
        className={styles.slider}
        type="range"
        aria-label="Position in the race"
        aria-valuetext={text}
        max={last}
        value={now}
        onChange={(event) => go(event.target.valueAsNumber)}
      />
      <output className={styles.position} aria-live="off">
        {text}
      </output>
    </div>
  );
}
