// Text, and the boxes that are sized to hold it.
import type { Role } from '../roles';
import { type Box, boxAround, fontSizes, type Point, type TextSize, textWidth } from './geometry';
import type { Live, Part, Text } from './model';

/** A part's centre, or the middle of its left or right side. */
export type Place = Point | { left: number; y: number } | { right: number; y: number };

/**
 * Fixed text, or text that changes with the cycle and has at most `length` characters. `signal`
 * names the data or key whose value it ends with. What is `given` is never hidden.
 */
export type Content =
  string | { length: number; text: Live<string>; signal?: string; given?: boolean };

export interface TextStyle {
  size?: TextSize;
  tone?: Text['tone'];
}

export function boxAt(place: Place, width: number, height: number): Box {
  if ('x' in place) return boxAround(place, width, height);
  const x = 'left' in place ? place.left + width / 2 : place.right - width / 2;
  return boxAround({ x, y: place.y }, width, height);
}

export function textAt(
  place: Place,
  content: Content,
  { size = 'normal', tone = 'ink' }: TextStyle = {},
): Text {
  return {
    box: boxAt(place, textWidth(content.length, size), fontSizes[size]),
    content: typeof content === 'string' ? content : content.text,
    signal: typeof content === 'string' ? undefined : content.signal,
    given: typeof content !== 'string' && content.given,
    align: 'x' in place ? 'middle' : 'left' in place ? 'start' : 'end',
    size,
    tone,
  };
}

/** Lines of text in a box that fits them. The last is the main one; those above it are small. */
export function titled(
  kind: 'register' | 'box' | 'port' | 'tag',
  place: Place,
  role: Role,
  lines: Content[],
  least: { width?: number; height?: number } = {},
): Part {
  const sizeOf = (line: number): TextSize => (line < lines.length - 1 ? 'small' : 'normal');
  const widest = Math.max(...lines.map((content, line) => textWidth(content.length, sizeOf(line))));
  const width = Math.max(
    least.width ?? 0,
    2 * Math.ceil(widest / 2) + (kind === 'register' ? 20 : 12),
  );
  const box = boxAt(place, width, Math.max(least.height ?? 0, 6 + 14 * lines.length));
  const texts = lines.map((content, line) => {
    const y = (box.top + box.bottom) / 2 + 14 * (line - (lines.length - 1) / 2);
    const tone = sizeOf(line) === 'small' || kind === 'tag' ? role : 'ink';
    return textAt({ x: (box.left + box.right) / 2, y }, content, { size: sizeOf(line), tone });
  });
  return { shape: { kind }, box, role, texts };
}
