// Challenges to try. Each is made when it is asked for, under a key that is then forgotten.
import { designById } from '../../../designs/registry';
import type { ChallengeKind } from './format';
import type { Recipe } from './make';
import { secretBits } from './secret';
import { usualDesign } from './view';

export const sampleRecipe = (kind: ChallengeKind): Recipe => ({
  kind,
  key: secretBits(designById(usualDesign).cipher.keyBits),
  title: `A sample of ${kind}`,
  offersAttack: true,
  traces: 5000,
  noise: 4,
  faults: 300,
  aim: 'profiled',
});
