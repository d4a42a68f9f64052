import { ArrowDown, ArrowUp } from 'lucide-react';
import type { ReactNode } from 'react';

interface Props {
  /** Missing unless the table is sorted by this column. */
  isDescending?: boolean;
  isFigure: boolean;
  note?: string;
  onSort: (isDescending: boolean) => void;
  children: ReactNode;
}

/** The heading of a column. A second click turns the order round. */
export function SortHeading({ isDescending, isFigure, note, onSort, children }: Props): ReactNode {
  const isActive = isDescending !== undefined;
  const direction = isDescending ? 'descending' : 'ascending';
  return (
    <th scope="col" aria-sort={isActive ? direction : undefined} data-figure={isFigure}>
      <button onClick={() => onSort(isDescending === false)}>
        {children}
        {isActive && (isDescending ? <ArrowDown /> : <ArrowUp />)}
      </button>
      {note && <small>{note}</small>}
    </th>
  );
}
