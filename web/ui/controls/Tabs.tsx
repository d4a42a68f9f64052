import { type KeyboardEvent, type ReactNode, useId } from 'react';

interface Props<Name extends string> {
  label: string;
  names: readonly Name[];
  titleOf?: (name: Name) => string;
  chosen: Name;
  onChoose: (name: Name) => void;
  listClass?: string;
  panelClass?: string;
  /** What the chosen tab shows. */
  children: ReactNode;
}

/** A row of tabs and its panel. The row is one stop for Tab, and the arrow keys move along it. */
export function Tabs<Name extends string>(props: Props<Name>): ReactNode {
  const { label, names, titleOf = String, chosen, onChoose } = props;
  const id = useId();
  const index = names.indexOf(chosen);

  function move(event: KeyboardEvent): void {
    const to = { ArrowLeft: index - 1, ArrowRight: index + 1, Home: 0, End: -1 }[event.key];
    if (to === undefined || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    const tab = [...event.currentTarget.querySelectorAll('button')].at(to % names.length);
    tab?.focus();
    tab?.click();
  }

  return (
    <>
      <div role="tablist" aria-label={label} className={props.listClass} onKeyDown={move}>
        {names.map((name, place) => (
          <button
            key={name}
            type="button"
            role="tab"
            id={id + place}
            aria-selected={name === chosen}
            aria-controls={name === chosen ? id : undefined}
            tabIndex={name === chosen ? 0 : -1}
            onClick={() => name === chosen || onChoose(name)}
          >
            {titleOf(name)}
          </button>
        ))}
      </div>
      <div
        key={chosen}
        role="tabpanel"
        id={id}
        aria-labelledby={id + index}
        tabIndex={0}
        className={props.panelClass}
      >
        {props.children}
      </div>
    </>
  );
}
