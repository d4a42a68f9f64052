import { ChevronLeft, ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { usePages } from '../../../ui/address/places';
import shared from '../Compare.module.css';
import { formatCount } from '../entries/units';
import styles from './controls.module.css';

/**
 * A page of a list and the buttons that turn it. A new `order` goes back to the first page. Under
 * the name of the `list`, the page is kept for a return to this view.
 */
export function usePage<T>(
  list: string,
  items: T[],
  size: number,
  order: string,
): [T[], ReactNode, turnTo: (index: number) => void] {
  const wanted = usePages((pages) => pages[list]);
  const last = Math.max(0, Math.ceil(items.length / size) - 1);
  const page = wanted?.order === order ? Math.min(wanted.page, last) : 0;
  const rows = items.slice(page * size, (page + 1) * size);
  const turn = (name: string, to: number, icon: ReactNode): ReactNode => (
    <button
      className={`icon ${styles.turn}`}
      aria-label={name}
      // A disabled button would lose the focus.
      aria-disabled={to < 0 || to > last}
      onClick={() =>
        usePages.setState({ [list]: { order, page: Math.max(0, Math.min(to, last)) } })
      }
    >
      {icon}
    </button>
  );
  const [from, to, all] = [page * size + 1, page * size + rows.length, items.length].map(
    formatCount,
  );
  const pager = last > 0 && (
    <span className={shared.row}>
      <span className="small muted">{`${from}–${to} of ${all}`}</span>
      {turn('Previous page', page - 1, <ChevronLeft />)}
      {turn('Next page', page + 1, <ChevronRight />)}
    </span>
  );
  const turnTo = (index: number): void =>
    usePages.setState({ [list]: { order, page: Math.floor(index / size) } });
  return [rows, pager, turnTo];
}
