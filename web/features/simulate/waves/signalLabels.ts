import type { Text } from '../../../ui/diagrams/model';
import type { Moment, View } from '../../../ui/diagrams/view';

/**
 * The names under which a view shows each signal: in lanes and registers first, then in the diagram.
 * With a `moment`, also those that stand before a value.
 */
export function labelsIn(view: View, moment?: Moment): Map<string, string[]> {
  const { waves, registers, ports = [], diagram } = view;
  const labels = new Map<string, string[]>();
  const add = (signal?: string, label?: string): void => {
    if (signal && label) labels.set(signal, [...new Set(labels.get(signal)).add(label)]);
  };
  const addText = (owner?: string, { content = '', signal }: Partial<Text> = {}): void => {
    if (typeof content === 'string') add(owner, content);
    else if (signal && moment) add(signal, /^(.*\S) +\S+$/.exec(content(moment))?.[1]);
  };
  for (const { signal, label } of [...waves, ...registers, ...ports]) add(signal, label);
  for (const { signal, texts } of diagram.parts) addText(signal, texts[0]);
  for (const { signal, label } of diagram.wires) addText(signal, label);
  return labels;
}
