import { useEffect, useState } from 'react';
import type { Toggles } from '../../engine/runs/toggles';
import type { Session } from './session';
import { failBeside, useSimulate } from './store';

/** What stands in place of toggles that are not there. */
export const useTogglesNote = (): string =>
  useSimulate(({ codeMissing }) =>
    codeMissing ? 'The toggles are not counted.' : 'Counting toggles…',
  );

/** The toggles of a run. They are counted only once something on screen asks for them. */
export function useToggles(session: Session): Toggles | undefined {
  const [answer, setAnswer] = useState<{ session: Session; toggles: Toggles }>();
  useEffect(() => {
    let wanted = true;
    session.run.toggles().then(
      (toggles) => wanted && setAnswer({ session, toggles }),
      (error: Error) => failBeside(session, error),
    );
    return () => {
      wanted = false;
    };
  }, [session]);
  return answer?.session === session ? answer.toggles : undefined;
}
