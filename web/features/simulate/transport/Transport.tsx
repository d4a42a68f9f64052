import {
  ChevronFirst,
  ChevronLast,
  ChevronLeft,
  ChevronRight,
  ChevronsLeft,
  ChevronsRight,
  CircleHelp,
  Pause,
  Play,
  RedoDot,
  SkipBack,
  SkipForward,
  UndoDot,
} from 'lucide-react';
import { type CSSProperties, memo, type ReactNode } from 'react';
import { permutationAt, stepsTitle } from '../../../ciphers/cipher';
import { roleTitle } from '../../../ciphers/message';
import type { Segment } from '../../../engine/runs/timeline';
import type { RemoteRun } from '../../../engine/worker/remoteRun';
import { count } from '../../../lib/text';
import { absorbedIn, phaseTones } from '../../../ui/waves/paintRuler';
import { commands } from '../commands';
import type { Snapshot } from '../session';
import { cursorOf, jumpTo, speeds, useSimulate } from '../store';
import { ToolButton } from '../ToolButton';
import styles from './Transport.module.css';

const phaseNames = {
  wait: 'wait',
  key: 'key set-up',
  load: 'load',
  round: 'rounds',
  work: 'working',
  out: 'out',
};

interface ButtonsProps {
  instructions: boolean;
  /** Without probes, the buttons for rounds stop only at phases. */
  stop: 'round' | 'phase';
}

const Buttons = memo(function Buttons({ instructions, stop }: ButtonsProps): ReactNode {
  const playing = useSimulate((state) => state.playing);
  const speed = useSimulate((state) => state.speed);
  return (
    <div className={styles.buttons} data-crowded={instructions}>
      <ToolButton {...commands.start} icon={SkipBack} />
      <ToolButton {...commands.previousBlock} icon={ChevronFirst} />
      <ToolButton {...commands.previousRound} label={`Previous ${stop}`} icon={ChevronsLeft} />
      {instructions && <ToolButton {...commands.previousInstruction} icon={UndoDot} />}
      <ToolButton {...commands.previousCycle} icon={ChevronLeft} />
      <button
        className={`primary ${styles.play}`}
        title="Play or pause (Space)"
        onClick={commands.play.run}
      >
        {playing ? <Pause /> : <Play />}
        {playing ? 'Pause' : 'Play'}
      </button>
      <ToolButton {...commands.nextCycle} icon={ChevronRight} />
      {instructions && <ToolButton {...commands.nextInstruction} icon={RedoDot} />}
      <ToolButton {...commands.nextRound} label={`Next ${stop}`} icon={ChevronsRight} />
      <ToolButton {...commands.nextBlock} icon={ChevronLast} />
      <ToolButton {...commands.end} icon={SkipForward} />
      <select
        aria-label="Speed"
        value={speed}
        onChange={(event) => useSimulate.setState({ speed: Number(event.target.value) })}
      >
        {speeds.map((each) => (
          <option key={each} value={each}>
            {count(each, 'cycle')}/s
          </option>
        ))}
      </select>
    </div>
  );
});

const Phases = memo(function Phases({ run }: { run: RemoteRun }): ReactNode {
  const { segments, cycles, roles } = run.facts;
  // A block cipher's calls in a mode with a tag all look alike, and differ only in what they are for.
  const partOf = ({ block }: Segment): string | undefined => roleTitle(roles?.[block]);
  const phaseOf = (segment: Segment): Segment['phase'] =>
    partOf(segment) ? 'round' : segment.phase;
  const nameOf = (segment: Segment): string =>
    partOf(segment) ??
    (segment.phase === 'round'
      ? permutationAt(run.design.cipher, segment.round)?.short
      : absorbedIn(segment, run)) ??
    phaseNames[segment.phase];
  const names = segments.map(nameOf);
  const starts = segments
    .filter((_, index) => names[index] !== names[index - 1])
    .map((segment) => ({ start: segment.start, phase: phaseOf(segment), name: nameOf(segment) }));
  const style = ({ start, phase }: (typeof starts)[0], index: number): CSSProperties =>
    ({
      flexGrow: (starts[index + 1]?.start ?? cycles) - start,
      '--tone': `var(--${phaseTones[phase]})`,
    }) as CSSProperties;
  return (
    <div className={styles.phases} aria-hidden>
      {starts.map((segment, index) => (
        <div
          key={segment.start}
          style={style(segment, index)}
          data-short={segment.phase !== 'key'}
          data-follows={segment.phase === starts[index - 1]?.phase}
        >
          <span>{segment.name}</span>
        </div>
      ))}
    </div>
  );
});

function whereabouts({ moment: { segment }, session }: Snapshot): string {
  const { phase, round, rounds, block } = segment;
  const doing =
    phase === 'round'
      ? stepsTitle(session.design.cipher, round, rounds)
      : (absorbedIn(segment, session.run) ?? phaseNames[phase]);
  return session.run.facts.blocks > 1 ? `block ${block + 1}, ${doing}` : doing;
}

export function Transport({ snapshot }: { snapshot: Snapshot }): ReactNode {
  const { session, moment } = snapshot;
  const { run } = session;
  const { samplesPerCycle, cycles } = run.facts;
  const wanted = useSimulate((state) => cursorOf(state, session));
  const cycle = `cycle ${moment.frame.sample / samplesPerCycle} of ${run.lastSample / samplesPerCycle}`;
  const widest =
    2 * String(cycles).length +
    (session.run.facts.blocks > 1 ? 36 : 25) +
    (session.design.cipher.permutations ? 16 : 0) +
    4 * (samplesPerCycle - 1);

  return (
    <div className={styles.transport}>
      <Buttons
        instructions={Boolean(session.viewOf(0).instructionStart)}
        stop={run.facts.probes.length ? 'round' : 'phase'}
      />
      <div className={styles.scrubber} style={{ '--samples': run.lastSample + 1 } as CSSProperties}>
        <Phases run={run} />
        <input
          type="range"
          aria-label="Cycle"
          aria-valuetext={cycle}
          max={run.lastSample}
          value={wanted}
          onChange={(event) => jumpTo(event.target.valueAsNumber)}
        />
      </div>
      <output
        className={styles.position}
        style={{ '--widest': `${widest}ch` } as CSSProperties}
        aria-live="off"
      >
        {cycle}
        <span className="muted">, {whereabouts(snapshot)}</span>
      </output>
      <ToolButton {...commands.help} icon={CircleHelp} />
    </div>
  );
}
