import type { ReactNode } from 'react';
import { designKey, designTitle } from '../../../designs/design';
import { findDesign } from '../../../designs/registry';
import { quoted } from '../../../lib/text';
import { EditLink } from '../../../ui/controls/EditLink';
import { useBuiltResults } from '../../../ui/useBuiltResults';
import shared from '../Compare.module.css';

/** Why the point that a link selects is not there. */
export function LostPoint({ id }: { id: string }): ReactNode {
  const design = findDesign(id);
  const known = useBuiltResults();
  if (!design?.built) {
    return (
      <p className={shared.problem} role="alert">
        The link’s point {quoted(id)} is not on this chart.
      </p>
    );
  }
  const { verdict, figures } = known.get(designKey(design)) ?? {};
  const why = !verdict?.cycles
    ? 'it gives no result, so it has no speed'
    : figures?.finished
      ? 'Build has no figures of this kind for it'
      : 'Build has not finished measuring it';
  return (
    <p className={shared.warning} role="status">
      {designTitle(design)} is not on this chart: {why}. <EditLink design={design} />
    </p>
  );
}
