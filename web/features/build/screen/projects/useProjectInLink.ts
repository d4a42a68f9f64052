import { useEffect } from 'react';
import { parseAddress } from '../../../../ui/address/address';
import { currentAddress, useHash, writeAddress } from '../../../../ui/address/addressBar';
import { linkParameter } from '../../projects/link';
import { openLink } from './actions';

/** Opens the project in a link. It then leaves the address, so that a reload shows the user's changes to it. */
export function useProjectInLink(): void {
  const packed = useHash((hash) => parseAddress(hash).query.get(linkParameter));
  useEffect(() => {
    const address = currentAddress();
    if (packed === null || !address.query.has(linkParameter)) return;
    address.query.delete(linkParameter);
    writeAddress(address, 'replace');
    void openLink(packed);
  }, [packed]);
}
