// HTML and SVG as text, for pages and pictures that are made without a browser.
import { rounded } from './maths';

/** Only `element` makes it. Any other text is escaped, so nobody's words can become a tag. */
export interface Markup {
  readonly markup: string;
}

export type Content = Markup | string | number | false | undefined | Content[];

export type Attributes = Record<string, string | number | false | undefined>;

/** Control characters are dropped, as XML cannot hold them. */
export const escaped = (text: string): string =>
  text.replace(/[<>&"]/g, (sign) => `&#${sign.charCodeAt(0)};`).replace(/[^\P{Cc}\n\t]/gu, '');

export function markupOf(content: Content): string {
  if (content === false || content === undefined) return '';
  if (Array.isArray(content)) return content.map(markupOf).join('');
  return typeof content === 'object' ? content.markup : escaped(String(content));
}

const voidElements = new Set(['meta', 'br']);

export function element(name: string, attributes: Attributes, ...content: Content[]): Markup {
  const given = Object.entries(attributes).map(([key, value]) =>
    value === false || value === undefined
      ? ''
      : ` ${key}="${typeof value === 'number' ? rounded(value, 2) : escaped(value)}"`,
  );
  const rest = voidElements.has(name) ? '' : `${markupOf(content)}</${name}>`;
  return { markup: `<${name}${given.join('')}>${rest}` };
}
