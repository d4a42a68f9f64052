import { ticks } from 'd3-array';
import { stepsTitle } from '../../ciphers/cipher';
import { type Segment, segmentIndexAt } from '../../engine/runs/timeline';
import type { RemoteRun } from '../../engine/worker/remoteRun';
import { type Markers, paintMarkerLabels } from './markers';
import { charWidth, type Painter } from './painter';
import { sampleAt, xOf } from './viewport';

export const rulerHeight = 34;
const bandTop = 17;

export const phaseTones = {
  wait: 'line',
  key: 'key',
  load: 'control',
  round: 'data',
  work: 'data',
  out: 'good',
} as const;

/** The longest first. */
function bandLabels(
  { phase, round, rounds, block }: Segment,
  { design, facts }: RemoteRun,
): string[] {
  if (phase === 'work' && block >= facts.outcomes.length)
    return ['working on seeded blocks', 'working'];
  if (phase === 'work') return [`working on block ${block + 1}`, 'working'];
  if (phase !== 'round') return [phase];
  if (!rounds) return ['seeded blocks'];
  const title = stepsTitle(design.cipher, round, rounds);
  const short = title.replace(/^rounds? /, '');
  const withBlock = [
    `block ${block + 1}, ${title}`,
    `b${block + 1} ${title.replace(/^rounds? /, 'r')}`,
  ];
  return [...(facts.blocks > 1 ? withBlock : []), title, short];
}

/** The run's own timeline has one band for all seeded blocks. Close up, the tiles tell their rounds. */
function timelinesOf(
  { pieces }: Painter,
  { facts }: RemoteRun,
): { segments: Segment[]; end: number }[] {
  const { segments, listedCycles, samplesPerCycle, cycles } = facts;
  const seeded = pieces.filter(({ to }) => to > listedCycles * samplesPerCycle);
  if (!seeded.length || seeded.some(({ tile }) => !tile.segments))
    return [{ segments, end: cycles }];
  const detail = seeded.flatMap(({ tile }) => tile.segments ?? []);
  // A segment that crosses from one tile into the next is in both.
  let reached = -1;
  const distinct = detail.filter(({ start }) => start > reached && (reached = start) >= 0);
  return [
    {
      segments: segments.filter(({ start }) => start < (distinct[0]?.start ?? 0)),
      end: Math.min(listedCycles, distinct[0]?.start ?? 0),
    },
    { segments: distinct, end: (seeded.at(-1)?.to ?? 0) / samplesPerCycle },
  ];
}

/** Cycle numbers, and below them a band for each round and phase. */
export function paintRuler(painter: Painter, remoteRun: RemoteRun, markers: Markers): void {
  const run = remoteRun.facts;
  const { context, palette, view, width } = painter;
  const x = (cycle: number): number => xOf(view, cycle * run.samplesPerCycle);
  const cycleAt = (pixel: number): number => sampleAt(view, pixel) / run.samplesPerCycle;

  const taken = paintMarkerLabels(painter, markers, run.samplesPerCycle);
  context.fillStyle = palette.muted;
  const labelWidth = (String(run.cycles).length + 3) * charWidth;
  for (const cycle of ticks(cycleAt(0) - 1, cycleAt(width), width / labelWidth / 1.5)) {
    if (Number.isInteger(cycle) && cycle >= 0 && cycle < run.cycles) {
      const half = (String(cycle).length * charWidth) / 2;
      const middle = Math.max(half, x(cycle + 0.5));
      const free = taken.every(
        ([left, right]) => middle + half + 2 < left || middle - half - 2 > right,
      );
      if (free && x(cycle) >= 0 && middle + half < width)
        context.fillText(String(cycle), middle, 9);
    }
  }

  let paintedTo = -Infinity;
  for (const { segments, end } of timelinesOf(painter, remoteRun)) {
    const first = segmentIndexAt(segments, cycleAt(Math.max(0, paintedTo)));
    for (let index = first; paintedTo < width; index++) {
      const segment = segments[index];
      if (!segment) break;
      const [left, right] = [x(segment.start), x(segments[index + 1]?.start ?? end)];
      if (right < Math.max(0, paintedTo + 1)) continue;
      const [from, to] = [Math.max(0, left, paintedTo), Math.min(width, right)];
      context.fillStyle = palette[phaseTones[segment.phase]];
      context.globalAlpha = segment.phase === 'wait' ? 0.6 : 0.2;
      context.fillRect(from, bandTop, to - from - (right - left > 4 ? 1 : 0), 15);
      context.globalAlpha = 1;
      paintedTo = right;
      if (to - from < charWidth + 4) continue;

      const label = bandLabels(segment, remoteRun).find(
        (text) => text.length * charWidth + 4 < to - from,
      );
      context.fillStyle = palette.ink;
      if (label) context.fillText(label, (from + to) / 2, bandTop + 8);
    }
  }
}
