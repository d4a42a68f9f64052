import { range } from '../../lib/arrays';
import { seriesCount } from '../roles';
import type { Piece } from './tiles';
import type { Viewport } from './viewport';

const tokens = [
  'data',
  'key',
  'control',
  'ink',
  'muted',
  'line',
  'good',
  'bad',
  'cursor',
  'on-accent',
] as const;

export type Palette = Record<(typeof tokens)[number] | `series-${number}`, string>;

/** A canvas cannot read CSS variables, so an element resolves them for the current theme. */
export function readPalette(): Palette {
  const probe = document.body.appendChild(document.createElement('span'));
  const colours = [...tokens, ...range(seriesCount).map((index) => `series-${index}`)].map(
    (token) => {
      probe.style.color = `var(--${token})`;
      return [token, getComputedStyle(probe).color];
    },
  );
  probe.remove();
  return Object.fromEntries(colours) as Palette;
}

/** The part of a canvas that the painters use. An SVG can offer it too. */
export type Surface = Pick<
  CanvasRenderingContext2D,
  | 'fillStyle'
  | 'strokeStyle'
  | 'globalAlpha'
  | 'fillRect'
  | 'fillText'
  | 'beginPath'
  | 'moveTo'
  | 'lineTo'
> & { stroke: () => void };

/** All sizes are in units of 1/16 rem, so that a canvas grows with the page. */
export interface Painter {
  context: Surface;
  palette: Palette;
  view: Viewport;
  pieces: Piece[];
  width: number;
  /** The band of the drawing that is in sight. */
  top: number;
  height: number;
}

export const waveFont = '11px "IBM Plex Mono", monospace';
export const charWidth = 6.6;
