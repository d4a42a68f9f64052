import type { ReactNode } from 'react';
import { goTo } from '../../../ui/address/display';
import { workLink } from '../../build/projects/workLink';
import { OpenTeachersFile } from './choose/OpenTeachersFile';
import type { Chosen } from './choose/teachersFile';
import { keepTeachersFile } from './work/shelved';

async function begin(chosen: Chosen): Promise<void> {
  await keepTeachersFile(chosen);
  goTo(workLink({ id: chosen.assignment.id, file: chosen.file }));
}

/** Keeps a teacher's assignment in this browser, and goes to its page. */
export default function OpenAssignment(): ReactNode {
  return <OpenTeachersFile onOpen={begin} />;
}
