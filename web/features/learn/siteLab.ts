// Loaded only when a step names a figure of the Lab.
import { pageCrew } from '../lab/crew/pageCrew';
import { labFigures } from './content/labFigures';

export const labFigure = labFigures(pageCrew);
