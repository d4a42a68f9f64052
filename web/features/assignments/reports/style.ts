// The style sheet of the pages. They ask for no file, so they use the fonts that the reader has.

/** Light and dark, as in web/ui/tokens.css, which the command line cannot read. */
export const tokens = {
  page: ['#f3f5f8', '#0e1218'],
  surface: ['#ffffff', '#161b23'],
  sunken: ['#eef1f5', '#1f2631'],
  line: ['#d8dde5', '#2c3542'],
  'line-strong': ['#8792a2', '#66738a'],
  ink: ['#18202b', '#e6ebf2'],
  muted: ['#566173', '#9ca8ba'],
  data: ['#1160c4', '#6db1ff'],
  key: ['#a35200', '#f5b04d'],
  control: ['#6b2a7a', '#ecccf7'],
  good: ['#14733c', '#5fd38d'],
  bad: ['#bb2424', '#ff8a84'],
  cursor: ['#d01f6b', '#ff6fae'],
};

const theme = (index: number): string =>
  Object.entries(tokens)
    .map(([name, colours]) => `--${name}: ${colours[index]};`)
    .join(' ');

/** It is escaped like any text, so it has no quotation marks and no child selectors. */
export const style = `
:root { ${theme(0)}
  --sans: 'IBM Plex Sans', Helvetica, Arial, sans-serif;
  --mono: 'IBM Plex Mono', ui-monospace, Menlo, Consolas, monospace; }
@media screen and (prefers-color-scheme: dark) { :root { color-scheme: dark; ${theme(1)} } }
* { box-sizing: border-box; margin: 0; }
body { max-width: 52rem; margin: auto; padding: 1.5rem 0.75rem; background: var(--page); color: var(--ink);
  font: 0.875rem / 1.5 var(--sans); font-variant-numeric: tabular-nums; overflow-wrap: anywhere; }
header { padding: 0 0.25rem; }
h1 { font-size: 1.5rem; line-height: 1.3; }
h2 { display: flex; align-items: baseline; justify-content: space-between; gap: 1rem; font-size: 1.0625rem; }
h3 { font-size: inherit; }
h1, h2, h3, strong, th { font-weight: 600; }
a { color: var(--data); }
code, pre { font-family: var(--mono); font-size: 0.93em; }
pre { padding: 0.4rem 0.6rem; border-radius: 5px; background: var(--sunken); white-space: pre-wrap; tab-size: 4; }
pre span { display: block; color: var(--muted); }
ul { padding-left: 1.25rem; }
li + li, li pre, li p { margin-top: 0.3rem; }
section { margin-top: 1rem; padding: 1rem; border: 1px solid var(--line); border-radius: 5px; background: var(--surface); }
:is(h2, h3, p, pre, ul, dl, figure, .scroll) + :is(p, pre, ul, dl, figure, .scroll) { margin-top: 0.5rem; }
* + h3 { margin-top: 1rem; }
dl { display: flex; flex-wrap: wrap; gap: 0.5rem 2rem; }
dd { font-size: 1.0625rem; font-weight: 600; }
dt, thead th, figcaption, footer, small { color: var(--muted); font-size: 0.75rem; font-weight: 400; }
footer { margin-top: 1rem; padding: 0 0.25rem; }
figcaption { margin-top: 0.4rem; }
table { width: 100%; border-collapse: collapse; overflow-wrap: normal; }
th, td { padding: 0.3rem 0.5rem; border-bottom: 1px solid var(--line); text-align: left; vertical-align: baseline; }
:is(th, td):first-child { padding-left: 0; }
:is(th, td):last-child { padding-right: 0; }
thead th { border-color: var(--line-strong); vertical-align: bottom; }
thead small { display: block; }
tbody tr:last-child :is(th, td) { border: 0; }
.text { min-width: 7rem; overflow-wrap: anywhere; }
.number { text-align: right; }
td.number { white-space: nowrap; }
.scroll { overflow-x: auto; }
.narrow { display: none; }
@media screen and (max-width: 40rem) { .wide { display: none; } .narrow { display: block; } }
.muted { color: var(--muted); }
.mark { font-weight: 600; white-space: nowrap; }
h2 .mark { font-size: 0.875rem; }
.right, .met { color: var(--good); }
.wrong, .error, .missed { color: var(--bad); }
.unknown, .pending { color: var(--key); }
@page { margin: 16mm; }
@media print {
  html { font-size: 11.5pt; }
  body { max-width: none; padding: 0; background: none; }
  header, footer { padding: 0; }
  section { padding: 0.75rem 0 0; border-width: 1px 0 0; border-radius: 0; }
  h2, h3 { break-after: avoid; }
  tr, li, pre, figure { break-inside: avoid; }
  a { color: inherit; text-decoration: none; }
  .scroll { overflow: visible; }
  svg { min-width: 0 !important; }
  }
`;
