// The editor in the site's tokens, so that it follows the theme. Code has the colours of the Source tab.
import { HighlightStyle, syntaxHighlighting } from '@codemirror/language';
import type { Extension } from '@codemirror/state';
import { EditorView } from '@codemirror/view';
import { tags } from '@lezer/highlight';

const tint = (token: string, percent: number): string =>
  `color-mix(in srgb, var(--${token}) ${percent}%, transparent)`;

const colours = HighlightStyle.define([
  { tag: tags.comment, color: 'var(--good)' },
  { tag: tags.keyword, color: 'var(--muted)' },
  { tag: [tags.number, tags.string], color: 'var(--series-3)' },
  { tag: tags.definition(tags.variableName), color: 'var(--muted)' },
]);

const underline = (token: string): Record<string, string> => ({
  backgroundImage: 'none',
  textDecoration: `underline wavy var(--${token})`,
  textDecorationSkipInk: 'none',
  textUnderlineOffset: '3px',
});

const theme = EditorView.theme({
  '&': { height: '100%', background: 'var(--surface)', fontSize: '0.8125rem' },
  '&.cm-focused': { outline: 'none' },
  '.cm-scroller': { fontFamily: 'var(--mono)', lineHeight: '1.5' },
  '.cm-content': { caretColor: 'var(--ink)' },
  '.cm-cursor, .cm-dropCursor': { borderLeftColor: 'var(--ink)' },
  '.cm-gutters': { border: 'none', background: 'var(--surface)', color: 'var(--muted)' },
  '.cm-lineNumbers .cm-gutterElement': { minWidth: '4ch', paddingRight: '0.25ch' },
  '.cm-activeLine, .cm-activeLineGutter': { background: 'none' },
  '&.cm-focused .cm-activeLine': { background: tint('ink', 3) },
  '&.cm-focused .cm-activeLineGutter': { color: 'var(--ink)' },
  '.cm-selectionBackground, &.cm-focused > .cm-scroller > .cm-selectionLayer .cm-selectionBackground':
    { background: tint('accent', 22) },
  '.cm-selectionMatch, &.cm-focused .cm-matchingBracket': { background: tint('accent', 12) },
  '.cm-searchMatch': { background: tint('key', 20) },
  '.cm-searchMatch-selected': { background: tint('key', 20), outline: '1px solid var(--key)' },

  '.cm-line.cm-fault, &.cm-focused .cm-line.cm-fault': {
    background: tint('bad', 7),
    boxShadow: 'inset 3px 0 var(--bad)',
  },
  '.cm-fault::after': {
    content: 'attr(data-fault)',
    marginLeft: '2ch',
    color: 'var(--bad)',
    font: 'var(--text-small) var(--sans)',
  },
  '.cm-lintRange-error': underline('bad'),
  '.cm-lintRange-warning': underline('key'),
  '.cm-gutter-lint': { width: '1.2em' },
  '.cm-lint-marker': { width: '0.7em', height: '0.7em', marginTop: '0.2em' },
  '.cm-tooltip': {
    border: '1px solid var(--line-strong)',
    borderRadius: 'var(--radius)',
    background: 'var(--surface)',
    fontFamily: 'var(--sans)',
  },
  '.cm-tooltip.cm-tooltip-autocomplete > ul': { minWidth: '9rem', fontFamily: 'var(--mono)' },
  '.cm-tooltip-autocomplete ul li[aria-selected]': {
    background: tint('accent', 22),
    color: 'inherit',
  },
  '.cm-diagnostic': { maxWidth: '32rem' },
  '.cm-diagnostic-error': { borderLeft: '3px solid var(--bad)' },
  '.cm-diagnostic-warning': { borderLeft: '3px solid var(--key)' },

  '.cm-panels': { background: 'var(--page)', color: 'inherit', '--control-height': '1.625rem' },
  '.cm-panels-top': { borderBottom: '1px solid var(--line)' },
  '.cm-panels-bottom': { borderTop: '1px solid var(--line)' },
  '.cm-textfield, .cm-button': {
    border: '1px solid var(--line-strong)',
    borderRadius: 'var(--radius)',
    background: 'var(--surface)',
    fontSize: 'var(--text-small)',
  },
  '.cm-button:active': { background: 'var(--sunken)' },
  '.cm-panel.cm-search label': { fontSize: 'var(--text-small)' },
  '.cm-panel.cm-search input[type=checkbox]': { verticalAlign: 'middle' },
  '.cm-panel.cm-search [name=close]': {
    width: 'var(--control-height)',
    color: 'var(--muted)',
    fontSize: '1.25rem',
  },
});

export const look: Extension = [theme, syntaxHighlighting(colours)];
