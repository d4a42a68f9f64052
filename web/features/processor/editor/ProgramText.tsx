import { type ReactNode, useRef } from 'react';
import { mostLines, type Problem } from '../../../designs/firmware/assembler';
import { count } from '../../../lib/text';
import { TextArea } from '../../../ui/controls/TextArea';
import styles from './program.module.css';

interface Props {
  text: string;
  problems: Problem[];
  onChange: (text: string) => void;
  onRefuse: (reason: string) => void;
}

/** Forty times our longest program. */
const limits = { lines: mostLines, characters: 200_000 };
const problemsShown = 20;

/** A text area with line numbers, and below it the problems. Each leads to its line. */
export function ProgramText({ text, problems, onChange, onRefuse }: Props): ReactNode {
  const area = useRef<HTMLTextAreaElement>(null);
  const gutter = useRef<HTMLPreElement>(null);
  const lines = text.split('\n');
  const faulty = new Set(problems.map(({ line }) => line));
  const numbers = lines.map((_, index) => `${faulty.has(index + 1) ? '!' : ''}${index + 1}`);

  function select(line: number): void {
    const element = area.current;
    if (!element) return;
    const start = lines.slice(0, line - 1).reduce((sum, { length }) => sum + length + 1, 0);
    element.focus();
    element.setSelectionRange(start, start + (lines[line - 1]?.length ?? 0));
    const lineHeight = parseFloat(getComputedStyle(element).lineHeight);
    element.scrollTop = line * lineHeight - element.clientHeight / 2;
  }

  return (
    <div className={styles.source}>
      <div className={styles.text}>
        <div aria-hidden>
          <pre ref={gutter}>{numbers.join('\n')}</pre>
        </div>
        <TextArea
          ref={area}
          data-autofocus
          aria-label="Program"
          aria-invalid={problems.length > 0}
          value={text}
          limits={limits}
          onChange={onChange}
          onRefuse={onRefuse}
          onScroll={({ currentTarget }) =>
            gutter.current?.style.setProperty('translate', `0 ${-currentTarget.scrollTop}px`)
          }
        />
      </div>
      {problems.length > 0 && (
        <ul className={styles.problems} aria-label="Problems">
          {problems.slice(0, problemsShown).map(({ line, message }, index) => (
            <li key={index}>
              <button className="link" onClick={() => select(line)}>
                Line {line}
              </button>
              : {message}
            </li>
          ))}
          {problems.length > problemsShown && (
            <li>And {count(problems.length - problemsShown, 'more problem')}.</li>
          )}
        </ul>
      )}
    </div>
  );
}
