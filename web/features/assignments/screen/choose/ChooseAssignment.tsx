import { type ReactNode, useState } from 'react';
import { Select } from '../../../compare/controls/Select';
import type { Assignment } from '../../assignment';
import { course, findAssignment } from '../../course/course';
import styles from './choose.module.css';
import { OpenTeachersFile } from './OpenTeachersFile';
import type { Chosen } from './teachersFile';

interface Props {
  assignment?: Assignment;
  onChoose: (chosen: Chosen) => void;
}

/** One of the course, or a teacher's own from a file or from a link on this site. */
export function ChooseAssignment({ assignment, onChoose }: Props): ReactNode {
  const [opened, setOpened] = useState<Chosen>();
  const own =
    opened?.assignment ?? (assignment && !findAssignment(assignment.id) ? assignment : undefined);
  const options = [
    ...(assignment ? [] : [{ value: '', label: 'Choose one' }]),
    ...course.map(({ id, title }, index) => ({ value: id, label: `${index + 1}. ${title}` })),
    ...(own ? [{ value: own.id, label: own.title, group: 'Your own' }] : []),
  ];

  function choose(value: string): void {
    const found = findAssignment(value);
    const chosen = found ? { assignment: found } : opened;
    if (chosen) onChoose(chosen);
  }

  return (
    <div className={styles.choose}>
      <Select label="Assignment" value={assignment?.id ?? ''} options={options} onChange={choose} />
      <OpenTeachersFile
        onOpen={(chosen) => {
          setOpened(chosen);
          onChoose(chosen);
        }}
      />
    </div>
  );
}
