// One page of vectors, with its fonts embedded as publishers demand.
import { sum } from 'd3-array';
import { jsPDF } from 'jspdf';
import { labelSize } from '../../../ui/charts/labels';
import type { Drawing, Stroke, Words } from './drawing';

function draw(pdf: jsPDF, { paths, closed, colour, width, dash = [] }: Stroke): void {
  if (!paths.length) return;
  if (width) pdf.setDrawColor(colour).setLineWidth(width).setLineDashPattern(dash, 0);
  else pdf.setFillColor(colour);
  for (const path of paths) {
    path.forEach((corner, index) => (index ? pdf.lineTo(...corner) : pdf.moveTo(...corner)));
    if (closed) pdf.close();
  }
  if (width) pdf.stroke();
  else pdf.fill();
}

/** Each font holds one alphabet, so a text is cut where the alphabet changes. */
function runsOf(pdf: jsPDF, text: string, fonts: string[]): { font: string; text: string }[] {
  const runs: { font: string; text: string }[] = [];
  for (const letter of text) {
    const font = fonts.find((each) =>
      pdf.setFont(each).getFont().metadata.characterToGlyph(letter.codePointAt(0)),
    );
    if (!font)
      throw new Error(`the PDF’s font has no “${letter}”. Reword “${text}”, or save SVG or PNG.`);
    const last = runs.at(-1);
    if (last?.font === font) last.text += letter;
    else runs.push({ font, text: letter });
  }
  return runs;
}

function write(pdf: jsPDF, { text, x, y, align, upright }: Words, fonts: string[]): void {
  const runs = runsOf(pdf, text, fonts).map((run) => ({
    ...run,
    length: pdf.setFont(run.font).getTextWidth(run.text),
  }));
  let along = -sum(runs, ({ length }) => length) * { start: 0, middle: 0.5, end: 1 }[align];
  for (const run of runs) {
    pdf.setFont(run.font);
    if (upright) pdf.text(run.text, x, y - along, { angle: 90 });
    else pdf.text(run.text, x + along, y);
    along += run.length;
  }
}

/** The fonts are TrueType, in base 64. */
export function pdfOf(
  { box, scale, strokes, words }: Drawing,
  fonts: string[],
): Uint8Array<ArrayBuffer> {
  const [width, height] = [(box.right - box.left) * scale, (box.bottom - box.top) * scale];
  const pdf = new jsPDF({
    unit: 'pt',
    format: [width, height],
    orientation: width > height ? 'landscape' : 'portrait',
    compress: true,
    putOnlyUsedFonts: true,
  });
  const names = fonts.map((font, index) => {
    const name = `IBMPlexSans${index}`;
    pdf.addFileToVFS(name, font).addFont(name, name, 'normal');
    return name;
  });

  // From here on, places are in the chart's units. jsPDF counts from the top, and PDF from the bottom.
  const up = height * (1 - scale) + box.top * scale;
  pdf.setCurrentTransformationMatrix(pdf.Matrix(scale, 0, 0, scale, -box.left * scale, up));
  pdf.setLineJoin('round').setFontSize(labelSize);
  for (const stroke of strokes) draw(pdf, stroke);
  for (const each of words) write(pdf, each, names);
  return new Uint8Array(pdf.output('arraybuffer'));
}
