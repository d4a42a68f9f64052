// The waveforms as an SVG that stands on its own, drawn by the same painters as the screen.
import type { Watch } from '../../engine/work';
import type { RemoteRun } from '../../engine/worker/remoteRun';
import { inLightTheme } from '../picture';
import { heightOf, requestFor, type Row } from './lanes';
import { distanceText, type Markers } from './markers';
import { charWidth, type Painter, readPalette } from './painter';
import { paintRuler, rulerHeight } from './paintRuler';
import { type Marking, paintWaves } from './paintWaves';
import { SvgSurface } from './SvgSurface';
import { Tiles } from './tiles';
import { tilesFor, type Viewport, xOf } from './viewport';

export interface WaveScene {
  run: RemoteRun;
  rows: Row[];
  view: Viewport;
  width: number;
  cursor: number;
  markers: Markers;
  marking: Marking;
  xor: boolean;
  /** Lines of text below the drawing. */
  caption: string[];
}

const [margin, leading] = [8, 15];

const widthOf = (texts: string[]): number =>
  Math.ceil(Math.max(0, ...texts.map((text) => text.length)) * charWidth) + 2 * margin;

export async function wavePicture(
  scene: WaveScene,
  { signal, onProgress }: Watch,
): Promise<string> {
  const { run, rows, view, width, markers } = scene;
  const tiles = new Tiles(run, onProgress);
  signal?.addEventListener('abort', () => void tiles.want());
  const span = tilesFor(view, { width, samples: run.lastSample + 1 });
  await tiles.want({ span, request: requestFor(rows, scene.xor) });
  signal?.throwIfAborted();

  const palette = inLightTheme(readPalette);
  const height = heightOf(rows);
  const layer = (paint: (painter: Painter & { context: SvgSurface }) => void): string => {
    const context = new SvgSurface();
    paint({ context, palette, view, pieces: tiles.pieces(span), width, top: 0, height });
    return context.markup;
  };
  const groupWidth = widthOf(rows.map(({ group }) => group));
  const left = groupWidth + widthOf(rows.map(({ label }) => label)) - margin;
  const bottom = rulerHeight + height;
  const distance = distanceText(markers);
  const caption = [...scene.caption, ...(distance ? [`The markers are ${distance} apart.`] : [])];

  const lines = layer(({ context }) => {
    context.fillStyle = palette.cursor;
    context.fillRect(xOf(view, scene.cursor), 0, 1.5, bottom);
    markers.forEach((cycle) => {
      if (cycle === undefined) return;
      const x = xOf(view, cycle * run.facts.samplesPerCycle);
      context.fillStyle = palette.ink;
      context.fillRect(x, 0, 1, bottom);
    });
  });
  const labels = layer(({ context }) => {
    context.anchor = 'start';
    rows.forEach(({ group, label, role, top, height: rowHeight }, index) => {
      const y = rulerHeight + top + rowHeight / 2;
      context.fillStyle = palette[role];
      context.fillText(label, groupWidth, y);
      if (group === rows[index - 1]?.group) return;
      context.fillStyle = palette.muted;
      context.fillText(group, margin, y);
      context.fillStyle = palette.line;
      context.fillRect(0, rulerHeight + top, left, 1);
    });
    context.fillStyle = palette.muted;
    context.fillText('cycle', groupWidth, 9);
    caption.forEach((line, index) =>
      context.fillText(line, margin, bottom + (index + 1) * leading),
    );
  });

  const [wide, high] = [
    Math.ceil(Math.max(left + width + margin, widthOf(caption))),
    bottom + (caption.length + 1) * leading,
  ];
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${wide}" height="${high}" viewBox="0 0 ${wide} ${high}" font-family="'IBM Plex Mono', monospace" font-size="11">
<rect width="${wide}" height="${high}" fill="white"/>
${labels}<svg x="${left}" width="${width}" height="${bottom}">
${layer((painter) => paintRuler(painter, run, markers))}<g transform="translate(0 ${rulerHeight})">
${layer((painter) => paintWaves(painter, rows, scene.marking))}</g>
${lines}</svg>
</svg>
`;
}
