// One page of vectors, with its fonts embedded as publishers demand.
import { range, sum } from 'd3-array';
import { zlibSync } from 'fflate';
import { labelSize } from '../../../ui/charts/labels';
import { channels, type Drawing, type Stroke, type Words } from './drawing';
import type { Font } from './trueType';

const hex = (value: number): string => value.toString(16).padStart(4, '0');
const numbers = (...values: number[]): string => values.map((one) => one.toFixed(3)).join(' ');
const ascii = (text: string): Uint8Array => new TextEncoder().encode(text);

function strokeOf({ paths, closed, colour, width, dash = [] }: Stroke): string {
  const rgb = numbers(...channels(colour).map((channel) => channel / 255));
  const outline = paths.flatMap((path) => [
    ...path.map((corner, index) => `${numbers(...corner)} ${index ? 'l' : 'm'}`),
    closed ? 'h' : '',
  ]);
  return width
    ? `${rgb} RG ${width} w [${dash.join(' ')}] 0 d ${outline.join(' ')} S`
    : `${rgb} rg ${outline.join(' ')} f`;
}

/** Text goes in as the numbers of its glyphs, so none of it can be read as a command. */
function wordsOf({ text, x, y, align, upright }: Words, fonts: Font[], used: Set<Font>): string {
  const glyphs = [...text].map((letter) => {
    const font = fonts.find(({ glyphs }) => glyphs.has(letter));
    const glyph = font?.glyphs.get(letter);
    if (!font || !glyph)
      throw new Error(`the PDF’s font has no “${letter}”. Reword “${text}”, or save SVG or PNG.`);
    used.add(font);
    return { ...glyph, font: fonts.indexOf(font) };
  });
  const length = (sum(glyphs, ({ width }) => width) * labelSize) / 1000;
  const back = length * { start: 0, middle: 0.5, end: 1 }[align];
  const place = upright ? `0 -1 -1 0 ${numbers(x, y + back)}` : `1 0 0 -1 ${numbers(x - back, y)}`;
  const shown = glyphs.map(({ id, font }, index) => {
    const change = font === glyphs[index - 1]?.font ? '' : `/F${font} ${labelSize} Tf `;
    return `${change}<${hex(id)}> Tj`;
  });
  return `BT ${place} Tm ${shown.join(' ')} ET`;
}

/** Lets a reader search and copy the text. */
function toUnicode({ glyphs }: Font): string {
  const rows = [...glyphs].map(([letter, { id }]) => `<${hex(id)}> <${hex(letter.charCodeAt(0))}>`);
  const blocks = range(0, rows.length, 100).map((start) => rows.slice(start, start + 100));
  return [
    '/CIDInit /ProcSet findresource begin 12 dict begin begincmap',
    '/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def',
    '/CMapName /Adobe-Identity-UCS def /CMapType 2 def',
    '1 begincodespacerange <0000> <ffff> endcodespacerange',
    ...blocks.map((block) => `${block.length} beginbfchar\n${block.join('\n')}\nendbfchar`),
    'endcmap CMapName currentdict /CMap defineresource pop end end',
  ].join('\n');
}

export function pdfOf(
  { box, scale, strokes, words }: Drawing,
  fonts: Font[],
): Uint8Array<ArrayBuffer> {
  const objects: Uint8Array[][] = [];
  const add = (...parts: Uint8Array[]): string => `${objects.push(parts)} 0 R`;
  const dictionary = (entries: string): string => add(ascii(`<< ${entries} >>`));
  function stream(bytes: Uint8Array, entries = ''): string {
    const packed = zlibSync(bytes);
    const head = `<< /Length ${packed.length} /Filter /FlateDecode ${entries} >>\nstream\n`;
    return add(ascii(head), packed, ascii('\nendstream'));
  }

  function embed(font: Font): string {
    const index = fonts.indexOf(font);
    const name = `/SCOPE${String.fromCharCode(65 + index)}+IBMPlexSans`;
    const [, descent, , ascent] = font.bounds;
    const descriptor = dictionary(
      `/Type /FontDescriptor /FontName ${name} /Flags 4 /FontBBox [${font.bounds.join(' ')}] /ItalicAngle 0 /Ascent ${ascent} /Descent ${descent} /CapHeight 698 /StemV 80 /FontFile2 ${stream(font.bytes, `/Length1 ${font.bytes.length}`)}`,
    );
    const widths = [...font.glyphs.values()].map(({ id, width }) => `${id} [${width}]`);
    const glyphs = dictionary(
      `/Type /Font /Subtype /CIDFontType2 /BaseFont ${name} /CIDSystemInfo << /Registry (Adobe) /Ordering (Identity) /Supplement 0 >> /FontDescriptor ${descriptor} /CIDToGIDMap /Identity /W [${widths.join('\n')}]`,
    );
    return `/F${index} ${dictionary(
      `/Type /Font /Subtype /Type0 /BaseFont ${name} /Encoding /Identity-H /DescendantFonts [${glyphs}] /ToUnicode ${stream(ascii(toUnicode(font)))}`,
    )}`;
  }

  const used = new Set<Font>();
  const commands = [
    `${scale.toFixed(6)} 0 0 ${(-scale).toFixed(6)} ${numbers(-box.left * scale, box.bottom * scale)} cm 1 j`,
    ...strokes.map(strokeOf),
    '0 g',
    ...words.map((one) => wordsOf(one, fonts, used)),
  ];
  const contents = stream(ascii(commands.join('\n')));
  const resources = `<< /Font << ${[...used].map(embed).join(' ')} >> >>`;
  const size = numbers((box.right - box.left) * scale, (box.bottom - box.top) * scale);
  const page = dictionary(
    `/Type /Page /Parent ${objects.length + 2} 0 R /MediaBox [0 0 ${size}] /Resources ${resources} /Contents ${contents}`,
  );
  const root = dictionary(
    `/Type /Catalog /Pages ${dictionary(`/Type /Pages /Kids [${page}] /Count 1`)}`,
  );

  const parts = [ascii('%PDF-1.4\n%é§\n')];
  const written = (): number => sum(parts, ({ length }) => length);
  const places = objects.map((object, index) => {
    const start = written();
    parts.push(ascii(`${index + 1} 0 obj\n`), ...object, ascii('\nendobj\n'));
    return `${String(start).padStart(10, '0')} 00000 n \n`;
  });
  const count = objects.length + 1;
  parts.push(
    ascii(
      `xref\n0 ${count}\n0000000000 65535 f \n${places.join('')}trailer\n<< /Size ${count} /Root ${root} >>\nstartxref\n${written()}\n%%EOF\n`,
    ),
  );
  return Uint8Array.from(parts.flatMap((part) => [...part]));
}
