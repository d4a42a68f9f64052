import { type Display, displayedLink, parseAddress, parseDisplay } from '../../ui/address/address';
import type { Lesson, Step } from './content/lesson';

export const stepAddress = ({ id }: Lesson, index: number): string => `#/learn/${id}/${index + 1}`;

const usualPanes: Record<string, string> = { simulate: 'diagram', lab: 'finding' };

/** How a step shows its view. While its question is open, that hides the answer. */
export function stepDisplay({ view, question }: Step, asking: boolean): Display {
  const own = parseDisplay(view.link);
  return {
    ...own,
    embed: '1',
    pane: view.pane ?? own.pane ?? usualPanes[view.link.split('/')[1] ?? ''],
    spot: view.point?.join() ?? own.spot,
    hide: asking ? question?.hide?.join() : undefined,
  };
}

export const stepView = (step: Step, asking: boolean): string =>
  displayedLink(parseAddress(step.view.link), stepDisplay(step, asking));
