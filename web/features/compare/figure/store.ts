import { keeper } from '../../../lib/stored';
import { defaults, parseSettings } from './settings';

export const { useStored: useSettings, update } = keeper(
  'roundscope.figure',
  defaults,
  parseSettings,
);
