import { Command } from 'cmdk';
import { groups } from 'd3-array';
import { memo, type ReactNode, useState } from 'react';
import { cipherTitle } from '../../../ciphers/cipher';
import { type Design, designTitle } from '../../../designs/design';
import { originOf } from '../../../designs/papers';
import { searchDesigns } from '../../../designs/search';
import { naturalOrder } from '../../../lib/naturalOrder';
import { Choice } from '../../../ui/controls/Choice';
import { Dialog } from '../../../ui/controls/Dialog';
import { Provenance } from '../../../ui/controls/Provenance';
import { type DesignFigures, useDesignFigures } from '../../../ui/useDesignFigures';
import { useDesigns } from '../../../ui/useDesigns';
import { chooseDesign } from '../chooseDesign';
import { useSimulate } from '../store';
import styles from './dialogs.module.css';

const mostFound = 60;

const optionsOf = (values: string[]): { value: string; label: string }[] =>
  [...new Set(values)].map((value) => ({ value, label: value }));

/** After the dialog has opened, since nothing has a place before. */
const reveal = (item: Element | null): void =>
  void requestAnimationFrame(() => item?.scrollIntoView({ block: 'nearest' }));

interface ListProps {
  current: Design;
  figuresOf: (design: Design) => DesignFigures;
}

function Figures({ area, cycles }: DesignFigures): ReactNode {
  return (
    <span className={styles.figures}>
      <span>{area}</span> <span>{cycles}</span>
    </span>
  );
}

/** One architecture: a line on it, and a button for each value of its parameter. */
function Architecture({
  variants,
  current,
  figuresOf,
}: ListProps & { variants: Design[] }): ReactNode {
  const [pointed, setPointed] = useState<Design>();
  const shown = pointed ?? (variants.includes(current) ? current : variants[0]);
  if (!shown) return null;
  return (
    <li
      aria-current={variants.includes(current)}
      ref={variants.includes(current) ? reveal : undefined}
    >
      <button className={styles.architecture} onClick={() => chooseDesign(shown)}>
        <span>
          <strong>{variants.length > 1 ? shown.architecture : designTitle(shown)}</strong>
          <small>{originOf(shown)}</small>
        </span>
        <span className="muted">
          {shown.summary}{' '}
          {shown.decrypts && `${shown.built?.onlyDecrypts ? 'Only' : 'Also'} decrypts.`}
        </span>
        <Figures {...figuresOf(shown)} />
      </button>
      {variants.length > 1 && (
        <div className={styles.variants}>
          {variants.map((design) => (
            <button
              key={design.id}
              aria-pressed={design === current}
              onClick={() => chooseDesign(design)}
              onFocus={() => setPointed(design)}
              onBlur={() => setPointed(undefined)}
              onPointerEnter={() => setPointed(design)}
              onPointerLeave={() => setPointed(undefined)}
            >
              {design.parameter ?? design.id}
            </button>
          ))}
        </div>
      )}
    </li>
  );
}

function Browse({ current, figuresOf }: ListProps): ReactNode {
  const designs = useDesigns();
  const [family, setFamily] = useState(current.cipher.family);
  const [wantedSize, setSize] = useState(current.cipher.size);
  const inFamily = designs.filter(({ cipher }) => cipher.family === family);
  const sizes = inFamily.map(({ cipher }) => cipher.size).sort(naturalOrder);
  const size = sizes.includes(wantedSize) ? wantedSize : (sizes[0] ?? '');
  const architectures = groups(
    inFamily.filter(({ cipher }) => cipher.size === size),
    (design) => (design.built ? design.id : `${design.paper} ${design.architecture}`),
  );

  const own = designs.filter(({ built }) => built);

  return (
    <>
      <div className={styles.filters}>
        {own.length > 0 && (
          <>
            <span>Your own</span>
            <div className={styles.own} role="group" aria-label="Your own">
              {own.map((design) => (
                <button
                  key={design.id}
                  aria-pressed={design === current}
                  onClick={() => chooseDesign(design)}
                >
                  {designTitle(design)} <small>{cipherTitle(design.cipher)}</small>
                </button>
              ))}
            </div>
          </>
        )}
        <span>Cipher</span>
        <Choice
          label="Cipher"
          value={family}
          options={optionsOf(designs.map(({ cipher }) => cipher.family))}
          onChange={setFamily}
        />
        <span>{inFamily[0]?.cipher.aead ? 'Variant' : 'Block/key bits'}</span>
        <Choice label="Size" value={size} options={optionsOf(sizes)} onChange={setSize} />
      </div>
      <ul className={styles.list} aria-label="Architectures">
        {architectures.map(([name, variants]) => (
          <Architecture
            key={`${family} ${size} ${name}`}
            variants={variants}
            current={current}
            figuresOf={figuresOf}
          />
        ))}
      </ul>
    </>
  );
}

/** A letter more leaves most results as they are. */
const Found = memo(function Found({
  design,
  ...figures
}: DesignFigures & { design: Design }): ReactNode {
  return (
    <Command.Item
      value={design.id}
      className={styles.architecture}
      onSelect={() => chooseDesign(design)}
    >
      <span>
        <strong>
          {cipherTitle(design.cipher)}: {designTitle(design)}
        </strong>
        <small className="mono">{design.built ? originOf(design) : design.id}</small>
      </span>
      <span className="muted">{design.summary}</span>
      <Figures {...figures} />
    </Command.Item>
  );
});

export default function DesignPicker({ onClose }: { onClose: () => void }): ReactNode {
  const current = useSimulate((state) => state.design);
  const designs = useDesigns();
  const [query, setQuery] = useState('');
  const { of: figuresOf, error } = useDesignFigures();
  const searching = query.trim() !== '';
  const found = searching ? searchDesigns(query) : [];

  return (
    <Dialog title="Choose a design" width="76rem" onClose={onClose}>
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
          placeholder={`Search ${designs.length} designs: “speck 64/128 serial”, “pipeline decrypt”`}
        />
        <Command.List className={styles.list} hidden={!searching}>
          {found.slice(0, mostFound).map((design) => (
            <Found key={design.id} design={design} {...figuresOf(design)} />
          ))}
        </Command.List>
        {searching && (found.length > mostFound || !found.length) && (
          <p className="muted">
            {found.length
              ? `${found.length - mostFound} more match. Add a word to narrow them.`
              : 'No design matches all of these words.'}
          </p>
        )}
      </Command>
      {!searching && <Browse current={current} figuresOf={figuresOf} />}
      <p className={styles.legend}>
        {error ? (
          `Area and cycles cannot be shown. ${error}`
        ) : (
          <>
            Area in gate equivalents <Provenance origin="synthesised" /> and cycles per block{' '}
            <Provenance origin="simulated" />
          </>
        )}
      </p>
    </Dialog>
  );
}
