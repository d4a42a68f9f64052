// Markdown as HTML that is safe to show, whoever wrote it.
import { Marked } from 'marked';
import { escaped } from './markup';

function resolved(address: string, base: string): URL | undefined {
  try {
    return new URL(address, base);
  } catch {
    return undefined;
  }
}

/** It is, if it stays with each of two sites that share neither scheme nor host. */
const isOnSite = (address: string): boolean =>
  ['https://one.invalid', 'http://other.invalid'].every(
    (site) => resolved(address, site)?.origin === site,
  );

function link(address: string, html: string): string {
  const href = `href="${escaped(address)}"`;
  if (isOnSite(address)) return `<a ${href}>${html}</a>`;
  return /^(https?:\/\/|mailto:)/i.test(address)
    ? `<a ${href} target="_blank" rel="noreferrer">${html}</a>`
    : html;
}

const reader = new Marked({
  // HTML stays text: it is far more likely to be a rotation, such as x <<< 1.
  tokenizer: { html: () => undefined, tag: () => undefined },
  renderer: {
    link({ href, tokens }) {
      return link(href, this.parser.parseInline(tokens));
    },
    // A picture from another host would tell that host who is reading.
    image: ({ href, text }) =>
      isOnSite(href)
        ? `<img src="${escaped(href)}" alt="${escaped(text)}">`
        : link(href, escaped(text || href)),
  },
});

export const blockHtml = (markdown: string): string => reader.parse(markdown, { async: false });

export const inlineHtml = (markdown: string): string =>
  reader.parseInline(markdown, { async: false });
