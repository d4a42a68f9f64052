import { Marked } from 'marked';

export const escaped = (text: string): string =>
  text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);

// HTML in a file stays text: it is far more likely to be a rotation, such as x <<< 1.
const reader = new Marked({ renderer: { html: ({ text }) => escaped(text) } });

export const blockHtml = (markdown: string): string => reader.parse(markdown, { async: false });

export const inlineHtml = (markdown: string): string =>
  reader.parseInline(markdown, { async: false });
