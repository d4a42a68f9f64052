import { Lightbulb } from 'lucide-react';
import { memo, type ReactNode, useEffect, useRef } from 'react';
import * as z from 'zod/mini';
import { blockHtml } from '../../../lib/markdown';
import { tabKeeper } from '../../../lib/stored';
import { Html } from '../../../ui/controls/Html';
import type { Assignment } from '../assignment';
import { wavesSvg } from '../pictures/waves';
import styles from './page.module.css';
import { Picture } from './Picture';

/** How many hints of each assignment are shown. */
const revealed = tabKeeper<Record<string, number>>('roundscope.hints', {}, (json) =>
  z.record(z.string(), z.number()).parse(json),
);

/** A picture or a file that a teacher names lies beside the assignment, not beside the site's page. */
function htmlOf(markdown: string, from?: string): string {
  if (!from) return blockHtml(markdown);
  const template = document.createElement('template');
  template.innerHTML = blockHtml(markdown);
  const base = `${location.origin}/${from.replace(/^\//, '')}`;
  for (const name of ['src', 'href']) {
    for (const element of template.content.querySelectorAll(`[${name}]:not([${name}^="#"])`)) {
      const address = element.getAttribute(name) ?? '';
      if (URL.canParse(address, base)) element.setAttribute(name, new URL(address, base).href);
    }
  }
  return template.innerHTML;
}

interface Props {
  assignment: Assignment;
  /** The link to a teacher's file. */
  from?: string;
}

function Hints({ assignment: { id, hints }, from }: Props): ReactNode {
  const shown = Math.min(hints.length, revealed.useStored(({ value }) => value[id]) ?? 0);
  const list = useRef<HTMLOListElement>(null);
  useEffect(() => void list.current?.scrollTo({ top: list.current.scrollHeight }), [shown]);
  const isLast = shown === hints.length;
  const show = (count: number): void => revealed.update((before) => ({ ...before, [id]: count }));
  return (
    <section className={styles.hints} aria-label="Hints">
      <ol ref={list} aria-live="polite" tabIndex={shown ? 0 : undefined}>
        {hints.slice(0, shown).map((hint, index) => (
          <li key={index}>
            <Html html={htmlOf(hint, from)} />
          </li>
        ))}
      </ol>
      <button onClick={() => show(isLast ? 0 : shown + 1)}>
        <Lightbulb /> {isLast ? 'Hide the hints' : `Show hint ${shown + 1} of ${hints.length}`}
      </button>
    </section>
  );
}

/** What to build, how its ports behave, and hints. Typing does not draw it again. */
export const Task = memo(function Task(props: Props): ReactNode {
  const { assignment, from } = props;
  // The ports come after the opening, as they are looked at most.
  const [opening = '', ...rest] = htmlOf(assignment.task, from).split(/(?=^<h[12]>)/m);
  const [first, second] = opening.trim() ? [opening, rest.join('')] : [rest.join(''), ''];
  return (
    <section className={styles.task} aria-label="Task" tabIndex={0}>
      <Html html={first} />
      {assignment.timing.map((waves, index) => (
        <figure key={index}>
          <figcaption>{waves.title ?? 'The ports'}</figcaption>
          <Picture label={waves.title ?? 'The ports'} subject={waves} draw={wavesSvg} />
        </figure>
      ))}
      {second && <Html html={second} />}
      {assignment.hints.length > 0 && <Hints {...props} />}
    </section>
  );
});
