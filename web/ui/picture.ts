// Turns an SVG on the page into a file that stands on its own.
import { download } from './download';

export type PictureFormat = 'svg' | 'png';

const paints = (
  'fill fill-opacity stroke stroke-width stroke-opacity stroke-dasharray stroke-linecap ' +
  'stroke-linejoin opacity paint-order font-family font-size font-weight font-style text-anchor ' +
  'dominant-baseline visibility display'
).split(' ');

const namespace = 'http://www.w3.org/2000/svg';
const caption = { size: 11, leading: 15, margin: 10, characterWidth: 6 };

/** Enough for a page's width at 300 dots per inch. */
const pngScale = 3;
/** The largest canvas of Safari. At four bytes each, it also bounds the memory. */
const mostPixels = 2 ** 24;

/** The build resolves each colour at the root, so only the whole page can change its theme. */
export function inLightTheme<T>(read: () => T): T {
  const { dataset } = document.documentElement;
  const { theme } = dataset;
  dataset.theme = 'light';
  const result = read();
  dataset.theme = theme;
  return result;
}

/** Few programs but browsers stretch blanks, so each word of such a row gets a place of its own. */
function placeWords(row: SVGTextElement): void {
  const words = Array.from(row.textContent.matchAll(/\S+/g), ({ 0: word, index }) => {
    const span = document.createElementNS(namespace, 'tspan');
    span.setAttribute('x', row.getStartPositionOfChar(index).x.toFixed(2));
    span.textContent = word;
    return span;
  });
  row.replaceChildren(...words);
  row.removeAttribute('word-spacing');
}

/** Nor do they read `color(srgb …)` or `rgba(…)`: they need `rgb(…)` and an opacity. */
function simplifyColour(element: Element, paint: 'fill' | 'stroke'): void {
  const colour = element.getAttribute(paint) ?? '';
  if (!/^(color|rgba)\(/.test(colour)) return;
  const numbers = colour.match(/[\d.]+(e-\d+)?/g)?.map(Number) ?? [];
  const scale = colour.startsWith('color') ? 255 : 1;
  const channels = numbers.slice(0, 3).map((channel) => Math.round(scale * channel));
  const opacity = Number(element.getAttribute(`${paint}-opacity`)) * (numbers[3] ?? 1);
  element.setAttribute(paint, `rgb(${channels.join(', ')})`);
  element.setAttribute(`${paint}-opacity`, String(opacity));
}

/** A copy in the light theme, with what the style sheets gave it written into each element. */
function painted(svg: SVGSVGElement): SVGSVGElement {
  const copy = svg.cloneNode(true) as SVGSVGElement;
  const elements = [copy, ...copy.querySelectorAll('*')];
  const values = inLightTheme(() => {
    svg.after(copy);
    copy.querySelectorAll<SVGTextElement>('text[word-spacing]').forEach(placeWords);
    return elements.map((element) => {
      const style = getComputedStyle(element);
      return paints.map((paint) => [paint, style.getPropertyValue(paint)] as const);
    });
  });
  copy.remove();
  elements.forEach((element, index) => {
    for (const name of ['class', 'style', 'tabindex']) element.removeAttribute(name);
    values[index]?.forEach(([paint, value]) => element.setAttribute(paint, value));
    simplifyColour(element, 'fill');
    simplifyColour(element, 'stroke');
  });
  return copy;
}

/** `lines` go below the drawing, each wrapped to its width. */
function standaloneSvg(svg: SVGSVGElement, lines: string[] = []): SVGSVGElement {
  const drawing = painted(svg);
  const box = svg.viewBox.baseVal;
  const { width, height } = box?.width ? box : svg.getBoundingClientRect();
  const columns = Math.max(20, Math.floor((width - 2 * caption.margin) / caption.characterWidth));
  const wrap = new RegExp(`\\S.{0,${columns}}(?=\\s|$)|\\S+`, 'g');
  const rows = lines.flatMap((line) => line.match(wrap) ?? []);
  const total = height + (rows.length ? rows.length * caption.leading + caption.margin : 0);

  const file = document.createElementNS(namespace, 'svg');
  const set = (element: Element, attributes: Record<string, string | number>): Element => {
    Object.entries(attributes).forEach(([name, value]) => element.setAttribute(name, `${value}`));
    return element;
  };
  const add = (tag: string, attributes: Record<string, string | number>): Element =>
    file.appendChild(set(document.createElementNS(namespace, tag), attributes));
  set(file, { width, height: total, viewBox: `0 0 ${width} ${total}` });
  add('rect', { width, height: total, fill: 'white' });
  // Labels line up their columns with spaces.
  for (const text of drawing.querySelectorAll('text')) {
    text.setAttributeNS('http://www.w3.org/XML/1998/namespace', 'xml:space', 'preserve');
  }
  file.append(set(drawing, { width, height }));
  rows.forEach((row, index) => {
    const place = { x: caption.margin, y: height + (index + 1) * caption.leading };
    const font = { 'font-family': 'sans-serif', 'font-size': caption.size, fill: '#333' };
    add('text', { ...place, ...font }).textContent = row;
  });
  return file;
}

/** Saves SVG markup as it is, or as a PNG. `name` has no ending. */
export async function downloadMarkup(
  name: string,
  markup: string,
  format: PictureFormat,
): Promise<void> {
  if (format === 'svg') return download(`${name}.svg`, markup, 'image/svg+xml');
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(markup)}`;
  await image.decode();
  const scale = Math.min(pngScale, Math.sqrt(mostPixels / (image.width * image.height)));
  const canvas = new OffscreenCanvas(image.width * scale, image.height * scale);
  canvas.getContext('2d')?.drawImage(image, 0, 0, canvas.width, canvas.height);
  download(`${name}.png`, await canvas.convertToBlob(), 'image/png');
}

export const downloadPicture = (
  name: string,
  svg: SVGSVGElement,
  format: PictureFormat,
  lines?: string[],
): Promise<void> =>
  downloadMarkup(name, new XMLSerializer().serializeToString(standaloneSvg(svg, lines)), format);
