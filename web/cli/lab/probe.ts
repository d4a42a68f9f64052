import { onSubject, type SubjectOptions } from './subject';

export const probe = (names: string[], options: SubjectOptions): Promise<void> =>
  onSubject(names, options, async () => undefined);
