import { clamp } from '../../lib/maths';
import { tileBuckets } from '../../engine/runs/parts';

/** Which samples a canvas shows: `start` is at its left edge, and each takes `zoom` pixels. */
export interface Viewport {
  start: number;
  zoom: number;
}

/** The canvas's width in pixels, and the run's length in samples. */
export interface Extent {
  width: number;
  samples: number;
}

/** Room for the 64 digits of 256 bits. */
const maxZoom = 448;

export const xOf = ({ start, zoom }: Viewport, sample: number): number => (sample - start) * zoom;

export const sampleAt = ({ start, zoom }: Viewport, x: number): number => start + x / zoom;

/** Never further out than the whole run, and never beyond its ends. */
export function confined({ start, zoom }: Viewport, { width, samples }: Extent): Viewport {
  const allowed = clamp(zoom, Math.min(maxZoom, width / samples), maxZoom);
  return { zoom: allowed, start: clamp(start, 0, samples - width / allowed) };
}

export const panned = (view: Viewport, pixels: number, extent: Extent): Viewport =>
  confined({ ...view, start: sampleAt(view, pixels) }, extent);

/** The sample under `x` stays there. */
export function zoomed(view: Viewport, factor: number, x: number, extent: Extent): Viewport {
  const { zoom } = confined({ ...view, zoom: view.zoom * factor }, extent);
  return confined({ zoom, start: sampleAt(view, x) - x / zoom }, extent);
}

/** Leaves the view alone while a sample is in it, and otherwise turns the page. */
export function showing(view: Viewport, sample: number, extent: Extent): Viewport {
  const visible = extent.width / view.zoom;
  if (sample >= view.start && sample + 1 <= view.start + visible) return view;
  const lead = sample < view.start ? 0.75 : 0.25;
  return confined({ ...view, start: sample - Math.floor(lead * Math.max(0, visible - 1)) }, extent);
}

/** Tiles `first` up to `end`, with `step` samples to a bucket. */
export interface TileSpan {
  step: number;
  first: number;
  end: number;
}

const powerOfTwo = (least: number): number => 2 ** Math.max(0, Math.ceil(Math.log2(least)));

/** At this step a few tiles hold the whole run. They serve every wider view too, so one replay does. */
export const coarsestStep = (samples: number): number => powerOfTwo(samples / tileBuckets / 8);

/** Covers the view and a little to each side, ready for a pan, with buckets of at most two pixels. */
export function tilesFor(view: Viewport, { width, samples }: Extent): TileSpan {
  const step = Math.min(powerOfTwo(1 / view.zoom), coarsestStep(samples));
  const tileAt = (sample: number): number => clamp(sample, 0, samples) / step / tileBuckets;
  return {
    step,
    first: Math.floor(tileAt(sampleAt(view, -width / 4))),
    end: Math.ceil(tileAt(sampleAt(view, 1.25 * width))),
  };
}
