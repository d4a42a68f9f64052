import { onSubject, type SubjectOptions } from './subject';

export const ttest = (names: string[], options: SubjectOptions): Promise<void> =>
  onSubject(names, options, async () => undefined);
