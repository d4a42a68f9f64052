import type { Design } from '../../designs/design';
import type { Core } from '../machine';

export function loadGateCore(design: Design): Promise<Core> {
  return Promise.reject(new Error(`There is no engine for ${design.id}.`));
}
