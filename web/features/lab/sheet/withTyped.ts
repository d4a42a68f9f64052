import type { ComponentProps } from 'react';
import { currentHash } from '../../../ui/address/addressBar';

/**
 * Props for a button that acts on the settings. A field takes effect when it loses the focus, which
 * would change or remove the button under the pointer. So the focus moves only with the click.
 */
export const withTyped = (action: (changed: boolean) => void): ComponentProps<'button'> => ({
  onMouseDown: (event) => event.preventDefault(),
  onClick: ({ currentTarget }) => {
    const before = currentHash();
    currentTarget.focus();
    action(currentHash() !== before);
  },
});
