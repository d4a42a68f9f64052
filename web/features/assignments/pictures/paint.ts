// What the pictures share. Their colours are design tokens, so they follow the page's theme.
import { type Content, element, type Markup } from '../../../lib/markup';

export const paint = (token: string): string => `var(--${token})`;

/** A path from a template, with its numbers kept short. */
export const pathOf = (parts: TemplateStringsArray, ...numbers: number[]): string =>
  String.raw(parts, ...numbers.map((number) => Number(number.toFixed(1))));

interface Frame {
  width: number;
  height: number;
  /** The text alternative: a name, and all that the picture shows. */
  name: string;
  description: string;
}

/** Its width is in rem, so that it grows with the page's text. It shrinks by a fifth at most. */
export const picture = (
  { width, height, name, description }: Frame,
  ...content: Content[]
): Markup =>
  element(
    'svg',
    {
      xmlns: 'http://www.w3.org/2000/svg',
      viewBox: `0 0 ${width} ${height}`,
      style: `display:block;width:${width / 16}rem;max-width:100%;min-width:${width / 20}rem;font-family:var(--sans)`,
      'font-size': 12,
      role: 'img',
      'aria-label': name,
    },
    element('desc', {}, description),
    content,
  );
