import { CircleX, TriangleAlert } from 'lucide-react';
import { type KeyboardEvent, type ReactNode, useEffect, useRef } from 'react';
import scrollIntoView from 'scroll-into-view-if-needed';
import { at } from '../../../../lib/arrays';
import { baseName } from '../../../../lib/paths';
import { commonFolder, folderOf } from '../../projects/paths';
import styles from './editor.module.css';
import type { Marks } from './marks';

interface Props {
  paths: string[];
  shown?: string;
  /** Those that the top needs, if that is known. */
  used?: string[];
  marks?: Marks;
  onChoose: (path: string) => void;
}

function Mark({ path, marks }: { path: string; marks?: Marks }): ReactNode {
  const problems = marks?.problems.filter(({ place }) => place?.file === path) ?? [];
  if (marks?.fault?.place.file === path || problems.some(({ severity }) => severity === 'error'))
    return <CircleX role="img" aria-label="has an error" data-severity="error" />;
  return (
    problems.length > 0 && (
      <TriangleAlert role="img" aria-label="has a warning" data-severity="warning" />
    )
  );
}

const steps: Record<string, number> = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

/** One stop for the Tab key, however many files there are. The arrow keys move within it. */
export function FileList({ paths, shown, used, marks, onChoose }: Props): ReactNode {
  const list = useRef<HTMLElement>(null);
  const root = commonFolder(paths);

  useEffect(() => {
    const current = list.current?.querySelector('[aria-current=true]');
    if (current) scrollIntoView(current, { scrollMode: 'if-needed', boundary: list.current });
  }, [shown]);

  function onKeyDown(event: KeyboardEvent): void {
    const step = event.altKey ? undefined : steps[event.key];
    if (!step) return;
    event.preventDefault();
    const index = (paths.indexOf(shown ?? '') + step + paths.length) % paths.length;
    onChoose(at(paths, index));
    list.current?.querySelectorAll('button')[index]?.focus();
  }

  return (
    <nav ref={list} className={styles.files} aria-label="Files" onKeyDown={onKeyDown}>
      {paths.map((path) => (
        <button
          key={path}
          aria-current={path === shown}
          tabIndex={path === shown ? 0 : -1}
          title={used?.includes(path) === false ? `${path}, which the top does not use` : path}
          data-unused={used?.includes(path) === false}
          onClick={() => onChoose(path)}
        >
          <span>
            <span className="muted">{folderOf(path).slice(root.length)}</span>
            {baseName(path)}
          </span>
          <Mark path={path} marks={marks} />
        </button>
      ))}
    </nav>
  );
}
