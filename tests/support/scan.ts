import { Frame } from '../../web/engine/samples';

/** Visits every sample of a range of cycles. */
export function scan(run, selection, from, to, visit) {
  for (const samples of run.slices(selection, from, to)) {
    const frame = new Frame(selection.signals, samples);
    for (; frame.sample < samples.first + samples.count; frame.sample++) visit(frame);
  }
}
