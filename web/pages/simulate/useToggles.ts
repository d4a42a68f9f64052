import { useEffect, useState } from 'react';
import type { Toggles } from '../../sim/toggles';
import type { Session } from './session';
import { failIn } from './store';

/** The toggles of a run. They are counted only once something on screen asks for them. */
export function useToggles(session: Session): Toggles | undefined {
  const [answer, setAnswer] = useState<{ session: Session; toggles: Toggles }>();
  useEffect(() => {
    let wanted = true;
    session.run.toggles().then(
      (toggles) => wanted && setAnswer({ session, toggles }),
      (error: Error) => failIn(session, error),
    );
    return () => {
      wanted = false;
    };
  }, [session]);
  return answer?.session === session ? answer.toggles : undefined;
}
