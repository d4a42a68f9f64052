import type { Snapshot } from './session';
import { useSimulate } from './store';

/** The snapshot, unless it belongs to earlier inputs. */
export const useCurrentSnapshot = (): Snapshot | undefined =>
  useSimulate(({ snapshot, session }) => (snapshot?.session === session ? snapshot : undefined));
