import { ticks } from 'd3-array';
import { stepsTitle } from '../../ciphers/cipher';
import { roleTitle } from '../../ciphers/message';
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

/** While a sponge takes a block in, what that block is says more than "load" or "out". */
export function absorbedIn(
  { phase, block }: Segment,
  { design, message }: RemoteRun,
): string | undefined {
  if (!design.cipher.aead || (phase !== 'load' && phase !== 'out')) return undefined;
  return roleTitle(message.blocks[block]?.role);
}

/** The longest first. */
function bandLabels(segment: Segment, run: RemoteRun): string[] {
  const [{ phase, round, rounds, block }, { design, facts }] = [segment, run];
  if (phase === 'work' && block >= facts.outcomes.length)
    return ['working on seeded blocks', 'working'];
  if (phase === 'work') return [`working on block ${block + 1}`, 'working'];
  if (phase !== 'round') return [absorbedIn(segment, run) ?? phase];
  if (!rounds) return ['seeded blocks'];
  const title = stepsTitle(design.cipher, round, rounds);
  const plain = title.replace(/ of .*/, '');
  const withBlock = [
    `block ${block + 1}, ${title}`,
    `b${block + 1} ${plain.replace(/^rounds? /, 'r')}`,
  ];
  return [...(facts.blocks > 1 ? withBlock : []), title, plain, plain.replace(/^rounds? /, '')];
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

/** The numbers of so many cycles, which count from `first`, where no label is yet. */
export function paintCycles(
  { context, palette, view, width }: Painter,
  {
    cycles,
    samplesPerCycle,
    first = 0,
  }: { cycles: number; samplesPerCycle: number; first?: number },
  taken: [left: number, right: number][] = [],
): void {
  const x = (cycle: number): number => xOf(view, (cycle - first) * samplesPerCycle);
  const cycleAt = (pixel: number): number => first + sampleAt(view, pixel) / samplesPerCycle;
  context.fillStyle = palette.muted;
  const labelWidth = (String(first + cycles).length + 3) * charWidth;
  for (const cycle of ticks(cycleAt(0) - 1, cycleAt(width), width / labelWidth / 1.5)) {
    if (Number.isInteger(cycle) && cycle >= first && cycle < first + cycles) {
      const half = (String(cycle).length * charWidth) / 2;
      const middle = Math.max(half, x(cycle + 0.5));
      const free = taken.every(
        ([left, right]) => middle + half + 2 < left || middle - half - 2 > right,
      );
      if (free && x(cycle) >= 0 && middle + half < width)
        context.fillText(String(cycle), middle, 9);
    }
  }
}

/** A band with the first of its labels that has room. It starts no further left than `clip`. */
export function paintBand(
  { context, palette, width }: Painter,
  [left, right]: [number, number],
  tone: (typeof phaseTones)[keyof typeof phaseTones],
  labels: () => string[],
  clip = 0,
): void {
  const [from, to] = [Math.max(0, left, clip), Math.min(width, right)];
  if (to <= from) return;
  context.fillStyle = palette[tone];
  context.globalAlpha = tone === phaseTones.wait ? 0.6 : 0.2;
  context.fillRect(from, bandTop, to - from - (right - left > 4 ? 1 : 0), 15);
  context.globalAlpha = 1;
  if (to - from < charWidth + 4) return;

  const label = labels().find((text) => text.length * charWidth + 4 < to - from);
  context.fillStyle = palette.ink;
  if (label) context.fillText(label, (from + to) / 2, bandTop + 8);
}

/** Cycle numbers, and below them a band for each round and phase. */
export function paintRuler(painter: Painter, remoteRun: RemoteRun, markers: Markers): void {
  const run = remoteRun.facts;
  const { view, width } = painter;
  const x = (cycle: number): number => xOf(view, cycle * run.samplesPerCycle);
  const cycleAt = (pixel: number): number => sampleAt(view, pixel) / run.samplesPerCycle;
  paintCycles(painter, run, paintMarkerLabels(painter, markers, run.samplesPerCycle));

  let paintedTo = -Infinity;
  for (const { segments, end } of timelinesOf(painter, remoteRun)) {
    const first = segmentIndexAt(segments, cycleAt(Math.max(0, paintedTo)));
    for (let index = first; paintedTo < width; index++) {
      const segment = segments[index];
      if (!segment) break;
      const [left, right] = [x(segment.start), x(segments[index + 1]?.start ?? end)];
      if (right < Math.max(0, paintedTo + 1)) continue;
      const labels = (): string[] => bandLabels(segment, remoteRun);
      paintBand(painter, [left, right], phaseTones[segment.phase], labels, paintedTo);
      paintedTo = right;
    }
  }
}
