import type { ReactNode } from 'react';
import { currentHash } from '../../ui/address/addressBar';
import type { View } from './link';
import { followLink, hrefOf } from './store';

/** A link within this screen. It scrolls even if the address is already its own. */
export function Jump({ to, children }: { to: View; children: ReactNode }): ReactNode {
  const href = hrefOf(to);
  return (
    <a href={href} onClick={() => href === currentHash() && followLink()}>
      {children}
    </a>
  );
}
