import { useEffect, useEffectEvent, useState } from 'react';
import type { Offered } from '../../projects/offered';
import { offeredInDrop, type ReadFolder } from './browserFiles';

const zoneOf = ({ target }: DragEvent): string =>
  (target as Element).closest?.<HTMLElement>('[data-zone]')?.dataset.zone ?? '';

/**
 * The whole window takes dropped files, folders and ZIPs. While some are held over it, this gives the
 * `data-zone` that they are over, or an empty text.
 */
export function useFileDrop(
  onDrop: (offer: Promise<Offered[]>, zone: string) => unknown,
  readFolder?: ReadFolder,
): string | undefined {
  const [zone, setZone] = useState<string>();
  const dropped = useEffectEvent(onDrop);

  useEffect(() => {
    const listening = new AbortController();
    // These come before the editor's own, which would paste a file's text.
    const on = (
      type: 'dragover' | 'dragleave' | 'drop',
      act: (event: DragEvent, transfer: DataTransfer) => void,
    ): void =>
      addEventListener(
        type,
        (event) => {
          if (!event.dataTransfer?.types.includes('Files')) return;
          // A dialog may take files of its own.
          if ((event.target as Element).closest?.('dialog')) return;
          event.preventDefault();
          event.stopPropagation();
          act(event, event.dataTransfer);
        },
        { capture: true, signal: listening.signal },
      );
    on('dragover', (event) => setZone(zoneOf(event)));
    on('dragleave', ({ relatedTarget }) => relatedTarget || setZone(undefined));
    on('drop', (event, transfer) => {
      setZone(undefined);
      dropped(offeredInDrop(transfer, readFolder), zoneOf(event));
    });
    return () => listening.abort();
  }, [readFolder]);

  return zone;
}
