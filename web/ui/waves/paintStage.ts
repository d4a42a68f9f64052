import { blockNumber } from '../../engine/probes';
import { anyBit, wordsOf } from '../../engine/runs/parts';
import { finishedSignal, readSmall, type Signal, signalNamed } from '../../engine/signals';
import { blockColour } from '../roles';
import { charWidth, type Painter } from './painter';
import { sampleAt, xOf } from './viewport';

/** One row of the stage-by-cycle chart: the block in a stage, in its own colour, or a bubble. */
export function paintStage(
  { context, palette, view, width, pieces }: Painter,
  probe: { busy: Signal; block: Signal },
  top: number,
  height: number,
  theme: 'light' | 'dark',
): void {
  const blurred = -2;
  const spans: { from: number; to: number; block: number }[] = [];
  for (const { tile, from, to } of pieces) {
    const { step, signals } = tile;
    const data = new DataView(tile.values.buffer);
    const read = (name: string, bucket: number): number => {
      const { offset, bits } = signalNamed(signals, name);
      return readSmall(data, 4 * tile.width * bucket + offset, bits);
    };
    const changing = [probe.busy, probe.block].flatMap(({ name, bits }) =>
      wordsOf(signals, { signal: name, low: 0, bits }),
    );
    const blockIn = (bucket: number): number => {
      if (step > 1 && anyBit(tile.changes, bucket * tile.width, changing)) return blurred;
      if (!read(probe.busy.name, bucket)) return -1;
      return blockNumber(read(probe.block.name, bucket), read(finishedSignal, bucket));
    };
    const end = Math.min(to, sampleAt(view, width));
    const start = Math.floor(Math.max(from, view.start) / step) * step;
    for (let sample = start; sample < end; sample += step) {
      const [last, block] = [spans.at(-1), blockIn(sample / step - tile.first)];
      const narrow = last && block >= 0 && (last.to - last.from) * view.zoom < 1;
      if (last && last.to >= sample && (last.block === block || (narrow && last.block !== -1)))
        last.to = sample + step;
      else spans.push({ from: sample, to: sample + step, block });
    }
  }

  for (const { from, to, block } of spans) {
    if (block === -1) continue;
    const [left, right] = [xOf(view, from), xOf(view, to)];
    context.fillStyle = block === blurred ? palette.muted : blockColour(block, theme);
    context.fillRect(
      left,
      top,
      right - left - (right - left > 5 ? 1 : 0),
      height - (height > 5 ? 1 : 0),
    );
    const label = String(block + 1);
    if (block === blurred || height < 11 || right - left < label.length * charWidth + 2) continue;
    context.fillStyle = palette['on-accent'];
    context.fillText(label, (left + right) / 2, top + height / 2);
  }
}
