import type { View } from '../../../ui/diagrams/view';

/** The names under which views show each signal: in lanes and registers first, then in the diagram. */
export function labelsIn(views: View[]): Map<string, string[]> {
  const labels = new Map<string, string[]>();
  const add = (signal: string | undefined, label: unknown): void => {
    if (!signal || !label || typeof label !== 'string') return;
    labels.set(signal, [...new Set(labels.get(signal)).add(label)]);
  };
  for (const { waves, registers, ports = [], diagram } of views) {
    for (const { signal, label } of [...waves, ...registers, ...ports]) add(signal, label);
    for (const { signal, texts } of diagram.parts) add(signal, texts[0]?.content);
    for (const { signal, label } of diagram.wires) add(signal, label?.content);
  }
  return labels;
}
