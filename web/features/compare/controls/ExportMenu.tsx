import { type ReactNode, type RefObject, useState } from 'react';
import type { Cell } from '../../../lib/csv';
import { TryAgain } from '../../../ui/controls/TryAgain';
import { downloadPicture, type PictureFormat } from '../../../ui/picture';
import { Menu } from './Menu';

interface Props {
  name: string;
  svg?: RefObject<SVGSVGElement | null>;
  caption?: () => string[];
  rows: () => Cell[][];
  /** Opens the dialog that makes this chart's pictures. */
  onFigure?: () => void;
}

const margin = 10;

/** With a margin round it, and without the ring of the selection. */
function saveChart(
  name: string,
  svg: SVGSVGElement,
  format: PictureFormat,
  caption?: string[],
): Promise<void> {
  const copy = svg.cloneNode(true) as SVGSVGElement;
  const { width, height } = svg.viewBox.baseVal;
  copy.setAttribute('viewBox', [-margin, -margin, width + 2 * margin, height + margin].join(' '));
  copy.querySelectorAll('[data-highlight]').forEach((ring) => ring.remove());
  svg.after(copy);
  const saved = downloadPicture(name, copy, format, caption);
  copy.remove();
  return saved;
}

export function ExportMenu({ name, svg, caption, rows, onFigure }: Props): ReactNode {
  const [problem, setProblem] = useState<{ message: string; onRetry: () => void }>();

  async function save(format: 'svg' | 'png' | 'csv'): Promise<void> {
    if (format === 'csv')
      (await import('../../../ui/downloadCsv')).downloadCsv(`${name}.csv`, rows());
    else if (svg?.current) await saveChart(name, svg.current, format, caption?.());
    else throw new Error('there is no chart.');
  }

  const item = (format: Parameters<typeof save>[0], label: string): ReactNode => (
    <button
      onClick={({ currentTarget }) =>
        save(format).then(
          () => {
            setProblem(undefined);
            currentTarget.parentElement?.hidePopover();
          },
          (error: Error) =>
            setProblem({
              message: `The file could not be made: ${error.message}`,
              onRetry: () => currentTarget.click(),
            }),
        )
      }
    >
      {label}
    </button>
  );

  return (
    <Menu label="Export">
      {onFigure && (
        <button
          onClick={({ currentTarget }) => {
            currentTarget.parentElement?.hidePopover();
            onFigure();
          }}
        >
          Figure for a paper…
        </button>
      )}
      {svg && item('svg', 'Chart as SVG')}
      {svg && item('png', 'Chart as PNG')}
      {item('csv', 'Table as CSV')}
      {problem && <p role="alert">{problem.message}</p>}
      {problem && <TryAgain {...problem} />}
    </Menu>
  );
}
