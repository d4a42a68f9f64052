// What the display parameters of a link mean for the simulator. docs/guide/links.md lists them.
import { quoted } from '../../../lib/text';
import type { Display } from '../../../ui/address/address';
import type { Marks } from '../../../ui/diagrams/DiagramView';
import { computedItems, itemsCalled } from '../../../ui/diagrams/marks';
import type { Diagram, Part, Wire } from '../../../ui/diagrams/model';

export const paneNames = { diagram: 'Diagram', details: 'Details', time: 'Time' };
export type Pane = keyof typeof paneNames;
export const panes = Object.keys(paneNames) as Pane[];

export interface Staging {
  panes: Pane[];
  marks: Marks;
  problems: string[];
}

const listed = (text = ''): string[] =>
  text
    .split(',')
    .map((item) => item.trim())
    .filter(Boolean);

export function stagingOf(display: Display, diagram: Diagram, guessing: boolean): Staging {
  const problems: string[] = [];
  const items = (names?: string): (Part | Wire)[] =>
    listed(names).flatMap((name) => {
      const found = itemsCalled(diagram, name);
      if (!found.length) problems.push(`The diagram has no ${quoted(name)}.`);
      return found;
    });

  const asked = listed(display.pane?.toLowerCase());
  const unknown = asked.find((name) => !panes.includes(name as Pane));
  if (unknown) problems.push(`Its pane is ${quoted(unknown)}, but must be ${panes.join(' or ')}.`);
  if (display.click && !/^(cycle|round)$/.test(display.click)) {
    problems.push(`Its click is ${quoted(display.click)}, but must be cycle or round.`);
  }
  const shown = panes.filter((pane) => asked.includes(pane));
  return {
    panes: shown.length ? shown : ['diagram'],
    marks: {
      pointed: new Set(items(display.spot)),
      hidden: new Set([...items(display.hide), ...(guessing ? computedItems(diagram) : [])]),
    },
    problems,
  };
}
