// The exported figures go through pdfLaTeX and BibTeX, and Poppler reads the pages back.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { asTrueType } from '../../web/app/release/trueTypeFonts';
import { bibtexOf } from '../../web/features/compare/figure/bibtex';
import { drawingOf } from '../../web/features/compare/figure/drawing';
import { latexTableOf } from '../../web/features/compare/figure/latexTable';
import { pdfOf } from '../../web/features/compare/figure/pdf';
import { pgfplotsOf } from '../../web/features/compare/figure/pgfplots';
import { data } from '../support/compare';
import { figureOn } from '../support/figures';

const folder = mkdtempSync(join(tmpdir(), 'roundscope-figures-'));
afterAll(() => rmSync(folder, { recursive: true }));
const write = (name, content) => writeFileSync(join(folder, name), content);
const run = (tool, ...options) => execFileSync(tool, options, { cwd: folder, encoding: 'utf8' });
const textOf = (file) => run('pdftotext', '-raw', file, '-').normalize();

const fonts = await Promise.all(
  ['latin', 'latin-ext', 'greek', 'cyrillic'].map(async (set) => {
    const files = 'node_modules/@fontsource-variable/ibm-plex-sans/files';
    return (await asTrueType(`${files}/ibm-plex-sans-${set}-wght-normal.woff2`)).toString('base64');
  }),
);

const hostile = ['\\input{nothing} 50%', '[a], b=c & #1 $x_2^^M~', '}) Tj <b>"*--;\\\\'];
const foreign = ['Müller, Dvořák, Łoś', 'Δ 5 µm² ×2', 'Шифр'];

test('the PDF is as wide as its column, holds its fonts, and gives every name back', () => {
  write('direct.pdf', pdfOf(drawingOf(figureOn('spartan-6', [...hostile, ...foreign])), fonts));
  expect(run('pdfinfo', 'direct.pdf')).toMatch(/Page size: +252 x/);
  expect(run('pdffonts', 'direct.pdf').match(/Identity-H +yes \w+ +yes/g)).toHaveLength(4);
  expect(run('pdfimages', '-list', 'direct.pdf').trim().split('\n')).toHaveLength(2);
  const text = textOf('direct.pdf');
  for (const name of [...hostile, ...foreign]) expect(text).toContain(name);
  expect(() => pdfOf(drawingOf(figureOn('spartan-6', ['密码'])), fonts)).toThrow('no “密”');
});

test('plots, tables and references compile within their columns, and names stay text', () => {
  const names = [...hostile, ...foreign, '密码 🔒'];
  const { wording } = figureOn('spartan-6', names);
  const words = [[wording.caption, `${wording.caption}\n\n${names.join(' ')} The end.`]];
  const narrow = figureOn('spartan-6', names, { words });
  const wide = figureOn('virtex-5', [], { width: 'ieeePage', textSize: 8 });
  const files = [narrow, wide].flatMap((figure) => [
    pgfplotsOf(figure, drawingOf(figure)),
    latexTableOf(figure),
  ]);
  write('included.pdf', pdfOf(drawingOf(figureOn('spartan-6', foreign)), fonts));
  write('sources.bib', bibtexOf(data.tables.sources));
  write(
    'paper.tex',
    String.raw`\documentclass[twocolumn]{article}
\usepackage[textwidth=516pt,columnsep=12pt,textheight=690pt]{geometry}
\usepackage{booktabs,tabularx,pgfplots}\pgfplotsset{compat=1.16}
\begin{document}
\noindent\includegraphics[width=\linewidth]{included}
${files.join('\n')}
\nocite{*}\bibliographystyle{plain}\bibliography{sources}
\end{document}`,
  );
  const compile = () =>
    run('pdflatex', '-halt-on-error', '-interaction=nonstopmode', '-no-shell-escape', 'paper');
  write('paper.aux', '\\citation{*}\n\\bibstyle{plain}\n\\bibdata{sources}\n');
  expect(run('bibtex', 'paper')).not.toMatch(/warning|error/i);
  compile();
  compile();
  const log = readFileSync(join(folder, 'paper.log'), 'latin1');
  expect(log.match(/^.*(Overfull|undefined|Missing character|too large).*$/gm)).toBeNull();
  const text = textOf('paper.pdf').replace(/\s+/g, ' ');
  // In the legend, the table and the caption.
  expect(text.split('\\input{nothing} 50%').length - 1).toBeGreaterThanOrEqual(3);
  for (const part of ['[a], b=c & #1 $x', '}) Tj <b>"*--;\\\\', '?? ?', 'The end.'])
    expect(text).toContain(part);
  expect(text).toMatch(/Wetzels & Bokslag 2016 \[\d\]/);
  expect(text).toContain('Simple SIMON: FPGA');
});
