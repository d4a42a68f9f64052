import { type Display, displayedLink, parseAddress, parseDisplay } from '../../ui/address/address';
import type { Lesson, Step } from './content/lesson';

export const stepAddress = ({ id }: Lesson, index: number): string => `#/learn/${id}/${index + 1}`;

const usualPanes: Record<string, string> = { simulate: 'diagram', lab: 'finding' };

/** The answers to later questions about the very same view, and to the step's own while it asks. */
function hiddenIn({ steps }: Lesson, step: Step, asking: boolean): string[] {
  return steps
    .slice(steps.indexOf(step) + (asking ? 0 : 1))
    .flatMap(({ view, question }) => (view.link === step.view.link && question?.hide) || []);
}

/** How a step shows its view. */
export function stepDisplay(lesson: Lesson, step: Step, asking: boolean): Display {
  const { view } = step;
  const own = parseDisplay(view.link);
  return {
    ...own,
    embed: '1',
    pane: view.pane ?? own.pane ?? usualPanes[view.link.split('/')[1] ?? ''],
    spot: view.point?.join() ?? own.spot,
    hide: hiddenIn(lesson, step, asking).join() || undefined,
  };
}

export const stepView = (lesson: Lesson, step: Step, asking: boolean): string =>
  displayedLink(parseAddress(step.view.link), stepDisplay(lesson, step, asking));
