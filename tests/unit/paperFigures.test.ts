import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { bibtexOf } from '../../web/features/compare/figure/bibtex';
import { drawingOf, printColours } from '../../web/features/compare/figure/drawing';
import { digits, latexTableOf } from '../../web/features/compare/figure/latexTable';
import { pgfplotsOf } from '../../web/features/compare/figure/pgfplots';
import { parseSettings } from '../../web/features/compare/figure/settings';
import { svgOf } from '../../web/features/compare/figure/svg';
import { figureOn } from '../support/figures';

const stored = JSON.parse(readFileSync('tests/fixtures/figure-v1.json', 'utf8'));
const legendOf = ({ plot }) => plot.legend.map(({ text }) => text);

test('a figure speaks of nobody as ours or yours', () => {
  const figure = figureOn('gates', ['Fast']);
  expect(legendOf(figure)).toContain('Solid: RoundScope');
  const drawing = drawingOf(figure);
  for (const file of [
    svgOf(drawing, figure.caption),
    pgfplotsOf(figure, drawing),
    latexTableOf(figure),
  ])
    expect(file).not.toMatch(/\by?ours?\b/i);
});

test('results start apart, and share a mark only once they share a series', () => {
  const names = ['Fast', 'Small', 'Rival'];
  const apart = figureOn('spartan-6', names).series;
  expect(new Set(apart.map(({ look }) => look.colour)).size).toBe(3);
  expect(new Set(apart.map(({ look }) => look.shape)).size).toBe(3);

  const figure = figureOn('spartan-6', names, parseSettings(stored));
  const styleOf = (name) => figure.plot.data.find(({ labels }) => labels[0] === name).style;
  expect(styleOf('Small')).toMatchObject({ shape: 'star', colour: '#aa0000', hollow: true });
  expect(styleOf('Fast')).toEqual(styleOf('Small'));
  expect(styleOf('Rival').colour).not.toBe('#aa0000');
  expect(legendOf(figure)).toEqual(expect.arrayContaining(['This work', 'Rival', 'Prior art']));
  expect(legendOf(figure)).not.toContain('Pareto front');
});

test('settings from a later release, or with a colour that is code, are not read', () => {
  expect(() => parseSettings({ ...stored, version: 2 })).toThrow();
  const look = { shape: 'star', colour: '}\\input x', hollow: true };
  expect(() => parseSettings({ ...stored, looks: [['A', look]] })).toThrow();
});

test('every label has a white ground above all lines', () => {
  const { strokes, lines, backings, labels } = drawingOf(figureOn('spartan-6', ['Fast']));
  expect(labels.length).toBeGreaterThan(5);
  expect(backings.paths).toHaveLength(labels.length);
  expect(lines.length).toBeGreaterThan(1);
  for (const line of lines) expect(strokes.indexOf(line)).toBeLessThan(strokes.indexOf(backings));
});

test('prints in the colours of the light theme', () => {
  const sheet = readFileSync('web/ui/tokens.css', 'utf8');
  for (const [token, colour] of Object.entries(printColours))
    expect(sheet).toContain(`${token.slice(4, -1)}: light-dark(${colour},`);
});

test.each([
  [142.2222, true, '142'],
  [12345.6, true, '12,346'],
  [3.2, true, '3.20'],
  [3.2, false, '3.2'],
  [99.96, true, '100'],
  [0.0123456, false, '0.0123'],
])('a table gives %d sensible digits', (value, derived, text) => {
  expect(digits(value, derived)).toBe(text);
});

test('BibTeX has the sources shown, and no field that their table leaves empty', () => {
  const bibtex = bibtexOf(figureOn('spartan-6').sources);
  expect(bibtex).toContain('author = {Jos Wetzels and Wouter Bokslag}');
  expect(bibtex).not.toMatch(/beaulieu|doi|\{\}/);
});

test('too many results for TeX are refused, and still make a picture', () => {
  const figure = figureOn(
    'spartan-6',
    Array.from({ length: 2100 }, (_, index) => `Core ${index}`),
  );
  const drawing = drawingOf(figure);
  expect(() => latexTableOf(figure)).toThrow('1,000 results');
  expect(() => pgfplotsOf(figure, drawing)).toThrow('2,000 points');
  expect(svgOf(drawing, '')).toContain('Added results');
});
