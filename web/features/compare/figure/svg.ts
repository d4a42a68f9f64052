import { element } from '../../../lib/markup';
import { labelSize } from '../../../ui/charts/labels';
import type { Drawing, Stroke } from './drawing';

const pathOf = ({ paths, closed }: Stroke): string =>
  paths
    .map((path) => path.map((corner) => corner.map((one) => one.toFixed(2))).join('L'))
    .map((path) => `M${path}${closed ? 'z' : ''}`)
    .join('');

/** At its size in print. `zoom` enlarges it, for a PNG of more dots. */
export function svgOf({ box, scale, strokes, words }: Drawing, caption: string, zoom = 1): string {
  const [width, height] = [box.right - box.left, box.bottom - box.top];
  return element(
    'svg',
    {
      xmlns: 'http://www.w3.org/2000/svg',
      width: `${(width * scale * zoom).toFixed(2)}pt`,
      height: `${(height * scale * zoom).toFixed(2)}pt`,
      viewBox: [box.left, box.top, width, height].map((one) => one.toFixed(2)).join(' '),
      'font-family': "'IBM Plex Sans', Helvetica, Arial, sans-serif",
      'font-size': labelSize,
      'stroke-linejoin': 'round',
    },
    element('desc', {}, caption),
    element('rect', { x: box.left, y: box.top, width, height, fill: '#ffffff' }),
    strokes.map((stroke) =>
      element('path', {
        d: pathOf(stroke),
        fill: stroke.width ? 'none' : stroke.colour,
        stroke: stroke.width && stroke.colour,
        'stroke-width': stroke.width,
        'stroke-dasharray': stroke.dash?.join(' '),
      }),
    ),
    words.map(({ text, x, y, align, upright }) => {
      const transform = upright && `rotate(-90 ${x.toFixed(2)} ${y.toFixed(2)})`;
      return element('text', { x, y, 'text-anchor': align, transform }, text);
    }),
  ).markup;
}
