import { shortName } from '../../../../ui/diagrams/bindings';
import type { Box } from '../../../../ui/diagrams/geometry';
import type { Sheet } from '../../../../ui/diagrams/sheet';

/** Control signals and their values, as a list in a frame. Each is named as in the RTL. */
export function controlPanel(
  sheet: Sheet,
  origin: { left: number; top: number },
  signals: string[],
): Box {
  const names = signals.map(shortName);
  const column = Math.max(...names.map((name) => name.length)) + 1;
  const [, box] = sheet.group('Control', 'control', () =>
    signals.forEach((signal, line) => {
      const content = sheet.value(signal, 'control', names[line]?.padEnd(column));
      sheet.note({ left: origin.left + 10, y: origin.top + 30 + 16 * line }, content, {
        tone: 'ink',
      });
    }),
  );
  return box;
}
