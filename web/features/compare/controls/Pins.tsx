import { Command } from 'cmdk';
import { Plus, X } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { cipherTitle } from '../../../ciphers/cipher';
import { designTitle } from '../../../designs/design';
import { searchDesigns } from '../../../designs/search';
import { Swatch } from '../../../ui/charts/Marker';
import { Dialog } from '../../../ui/controls/Dialog';
import { useDesignFigures } from '../../../ui/useDesignFigures';
import { pinLook, pinTitle, pinWarning } from '../looks';
import { togglePin, useView } from '../store';
import styles from './controls.module.css';

const mostFound = 40;

function PinDialog({ onClose }: { onClose: () => void }): ReactNode {
  const { pins } = useView();
  const [query, setQuery] = useState('');
  const figures = useDesignFigures();
  const [first] = pins;
  const found = searchDesigns(query.trim() || (first ? cipherTitle(first.cipher) : '')).filter(
    (design) => !pins.includes(design),
  );
  return (
    <Dialog title="Pin a design" width="40rem" onClose={onClose}>
      <Command
        className={styles.search}
        label="Search the designs"
        shouldFilter={false}
        vimBindings={false}
      >
        <Command.Input
          data-autofocus
          value={query}
          onValueChange={setQuery}
          placeholder="Search all designs: “speck 64/128 serial”"
        />
        <Command.List>
          {found.slice(0, mostFound).map((design) => (
            <Command.Item
              key={design.id}
              value={design.id}
              onSelect={() => {
                togglePin(design);
                onClose();
              }}
            >
              {cipherTitle(design.cipher)}: {designTitle(design)}{' '}
              <small className="muted">
                {Object.values(figures.of(design)).filter(Boolean).join(', ')}
              </small>
            </Command.Item>
          ))}
        </Command.List>
        <p className="small muted">
          {found.length > 0 && 'Areas are synthesised, and cycles per block simulated. '}
          {!found.length && 'No design matches all of these words. '}
          {found.length > mostFound && 'More match: add a word to narrow them. '}
          {pinWarning(pins)}
        </p>
      </Command>
    </Dialog>
  );
}

export function AddPin(): ReactNode {
  const [open, setOpen] = useState(false);
  return (
    <>
      <button onClick={() => setOpen(true)}>
        <Plus /> Pin a design
      </button>
      {open && <PinDialog onClose={() => setOpen(false)} />}
    </>
  );
}

export function Pins(): ReactNode {
  const { pins } = useView();
  return (
    <>
      {pins.map((design, index) => (
        <span key={design.id} className={styles.pin}>
          <Swatch {...pinLook(index)} />
          {pinTitle(design, pins)}
          <button
            className="icon quiet"
            aria-label={`Unpin ${pinTitle(design, pins)}`}
            onClick={() => togglePin(design)}
          >
            <X />
          </button>
        </span>
      ))}
      <AddPin />
    </>
  );
}
