import { type ReactNode, useDeferredValue, useMemo, useState } from 'react';
import { Dialog } from '../../../ui/controls/Dialog';
import footer from '../../../ui/controls/dialogFooter.module.css';
import { LabelledSelect } from '../../../ui/controls/LabelledSelect';
import { download } from '../../../ui/download';
import { downloadMarkup } from '../../../ui/picture';
import { bibtexOf } from './bibtex';
import { drawingOf } from './drawing';
import { figureOf, type Subject } from './figure';
import styles from './figure.module.css';
import { latexTableOf } from './latexTable';
import { beyondPdfLatex } from './latexText';
import { pgfplotsOf } from './pgfplots';
import { SeriesFields } from './SeriesFields';
import { longest, type Settings, textSizes, widths, withPair } from './settings';
import { update, useSettings } from './store';
import { svgOf } from './svg';

interface Props extends Subject {
  /** Of the files, without an ending. */
  name: string;
  onClose: () => void;
}

const set = (change: Partial<Settings>): void => update((old) => ({ ...old, ...change }));
const reword = (text: string, words: string): void =>
  update((old) => ({ ...old, words: withPair(old.words, text, words) }));

/** The PNG is drawn at three times 96 dots per inch, so this makes 600. */
const pngZoom = 600 / 288;

export default function FigureDialog(props: Props): ReactNode {
  const { name, onClose } = props;
  const { value: settings, problem } = useSettings();
  const [outcome, setOutcome] = useState<{ text: string; failed?: boolean }>();
  const figure = useMemo(() => figureOf(props, settings), [props, settings]);
  const shown = useDeferredValue(figure);
  const preview = useMemo(() => svgOf(drawingOf(shown), shown.caption), [shown]);
  const { wording, caption, series, sources } = figure;
  const words = new Map(settings.words);
  const texts = [...wording.axes, ...wording.legend.map(({ text }) => text), wording.tableCaption];

  function saveLatex(file: string, source: string): void {
    download(file, source, 'application/x-tex');
    const foreign = beyondPdfLatex(source).slice(0, 12).join(' ');
    if (foreign)
      setOutcome({
        text: `Saved. To print ${foreign}, use XeLaTeX or LuaLaTeX; pdfLaTeX prints question marks.`,
      });
  }

  async function savePdf(): Promise<void> {
    const [{ pdfOf }, { fonts }] = await Promise.all([import('./pdf'), import('./fonts')]);
    download(`${name}.pdf`, pdfOf(drawingOf(figure), fonts), 'application/pdf');
  }

  const saver = (label: string, save: () => unknown, className?: string): ReactNode => (
    <button
      className={className}
      onClick={async () => {
        setOutcome(undefined);
        try {
          await save();
        } catch (error) {
          setOutcome({
            text: `The file could not be made: ${(error as Error).message}`,
            failed: true,
          });
        }
      }}
    >
      {label}
    </button>
  );

  const check = (key: 'labels' | 'printCaption', label: string): ReactNode => (
    <label>
      <input
        type="checkbox"
        checked={settings[key]}
        onChange={({ target }) => set({ [key]: target.checked })}
      />{' '}
      {label}
    </label>
  );

  return (
    <Dialog title="Figure for a paper" width="66rem" onClose={onClose}>
      <div className={styles.body}>
        <div className={styles.preview} tabIndex={0} role="group" aria-label="Preview">
          <img alt={caption} src={`data:image/svg+xml,${encodeURIComponent(preview)}`} />
        </div>
        <div className={styles.fields}>
          <div className={styles.options}>
            <LabelledSelect
              label="Width"
              value={settings.width}
              options={Object.entries(widths).map(([value, { name, points }]) => ({
                value: value as Settings['width'],
                label: `${name}, ${Math.round((points * 25.4) / 72)} mm`,
              }))}
              onChange={(width) => set({ width })}
            />
            <LabelledSelect
              label="Text"
              value={String(settings.textSize)}
              options={textSizes.map((size) => ({ value: String(size), label: `${size} pt` }))}
              onChange={(size) => set({ textSize: Number(size) as Settings['textSize'] })}
            />
            {check('labels', 'Label the points')}
            {check('printCaption', 'Caption in the picture')}
          </div>
          <label className={styles.caption}>
            Caption
            <textarea
              rows={7}
              maxLength={longest.caption}
              value={words.get(wording.caption) ?? wording.caption}
              onChange={({ target }) => reword(wording.caption, target.value)}
            />
          </label>
          {series.length > 0 && <SeriesFields series={series} settings={settings} />}
          <details>
            <summary>Legend, axes and table</summary>
            <p className="small muted">Clear a text to leave it out.</p>
            {texts.map((text) => (
              <label key={text} className={styles.row}>
                <span>{text === wording.tableCaption ? 'Caption of the table' : text}</span>
                <input
                  maxLength={longest.caption}
                  value={words.get(text) ?? text}
                  onChange={({ target }) => reword(text, target.value)}
                />
              </label>
            ))}
          </details>
          {[wording.caption, ...texts].some((text) => words.has(text)) && (
            <button
              onClick={() =>
                set({
                  words: settings.words.filter(
                    ([text]) => text !== wording.caption && !texts.includes(text),
                  ),
                })
              }
            >
              Restore the wording
            </button>
          )}
        </div>
      </div>
      <footer className={footer.footer}>
        {problem && <p data-problem>{problem}</p>}
        {outcome && (
          <p role="alert" data-problem={outcome.failed}>
            {outcome.text}
          </p>
        )}
        {saver('SVG', () => downloadMarkup(name, svgOf(drawingOf(figure), caption), 'svg'))}
        {saver('PNG', () =>
          downloadMarkup(name, svgOf(drawingOf(figure), caption, pngZoom), 'png'),
        )}
        {saver('pgfplots', () => saveLatex(`${name}.tex`, pgfplotsOf(figure, drawingOf(figure))))}
        {saver('LaTeX table', () => saveLatex(`${name}-table.tex`, latexTableOf(figure)))}
        {sources.length > 0 &&
          saver('BibTeX', () => download(`${name}.bib`, bibtexOf(sources), 'application/x-bibtex'))}
        {saver('PDF', savePdf, 'primary')}
      </footer>
    </Dialog>
  );
}
