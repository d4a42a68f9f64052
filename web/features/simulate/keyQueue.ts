// Keys that are pressed while a view opens act on it once it is there, in their order.
import type { Command } from './commands';
import { useSimulate } from './store';

const { getState: get } = useSimulate;

let waiting: Command[] = [];

function canRun({ needsRun }: Command): boolean {
  const { unread, session, snapshot } = get();
  return !unread && (!needsRun || (Boolean(session) && snapshot?.session === session));
}

/** No run is coming, or what follows was typed for a dialog. */
function isInVain(): boolean {
  const { unread, dialog, failure, reading, opening, unknownDesign } = get();
  const reason = dialog ?? failure ?? reading.problem ?? unknownDesign;
  return !unread && (reason !== undefined || opening === 'cancelled');
}

function runWaiting(): void {
  while (waiting[0]) {
    if (isInVain()) waiting = [];
    else if (canRun(waiting[0])) waiting.shift()?.run();
    else return;
  }
}

/** A key that is held down counts once while it waits. */
export function press(command: Command, repeated: boolean): void {
  runWaiting();
  if (canRun(command)) command.run();
  else if (!repeated && !isInVain()) waiting.push(command);
}

/** Serves the waiting keys until `signal` aborts. Those meant for an earlier address are dropped. */
export function serveKeys(signal: AbortSignal): void {
  const forget = (): void => void (waiting = []);
  // A view is opened in several changes, and the keys must come after the last.
  const stop = useSimulate.subscribe(() => waiting.length && queueMicrotask(runWaiting));
  addEventListener('hashchange', forget, { signal });
  signal.addEventListener('abort', () => {
    stop();
    forget();
  });
}
