import { type ReactNode, useState } from 'react';
import { Swatch } from '../../../ui/charts/Marker';
import { shapeNames } from '../../../ui/charts/shapes';
import { LabelledSelect } from '../../../ui/controls/LabelledSelect';
import styles from './figure.module.css';
import { onScreen, type Series, tidy } from './series';
import { longest, type Look, type Settings, withPair } from './settings';
import { update } from './store';

const mostListed = 8;

const restyle = ({ name, look }: Series, change: Partial<Look>): void =>
  update((old) => ({ ...old, looks: withPair(old.looks, name, { ...look, ...change }) }));

/** A series that is renamed as a whole keeps its mark. */
function assign(results: string[], text: string, from: Series, all: Series[]): void {
  const name = tidy(text);
  const moving = new Set(results);
  const whole = from.members.every((member) => moving.has(member.name));
  const renamed = whole && name && !all.some((one) => one.name === name);
  update((old) => ({
    ...old,
    series: [
      ...old.series.filter(([result]) => !moving.has(result)),
      ...results.map((result): [string, string] => [result, text]),
    ],
    looks: renamed
      ? withPair(
          old.looks.filter(([other]) => other !== from.name),
          name,
          from.look,
        )
      : old.looks,
  }));
}

export function SeriesFields({
  series,
  settings,
}: {
  series: Series[];
  settings: Settings;
}): ReactNode {
  const [sought, setSought] = useState('');
  const [common, setCommon] = useState('');
  const chosen = new Map(settings.series);
  const owners = new Map(series.flatMap((one) => one.members.map(({ name }) => [name, one])));
  // In an order that typing a series' name does not change.
  const found = [...owners]
    .filter(([name]) => name.toLowerCase().includes(sought.trim().toLowerCase()))
    .sort(([a], [b]) => (a < b ? -1 : 1));
  const [first] = found;
  return (
    <details open>
      <summary>Your series</summary>
      <p className="small muted">
        Results with the same series name share a mark, here and on the chart.
      </p>
      {owners.size > mostListed && (
        <div className={styles.row}>
          <input
            aria-label="Find results"
            placeholder="Find results"
            value={sought}
            onChange={({ target }) => setSought(target.value)}
          />
          <input
            aria-label="Series of all found"
            placeholder="Series"
            maxLength={longest.name}
            value={common}
            onChange={({ target }) => setCommon(target.value)}
          />
          <button
            disabled={!first}
            onClick={() =>
              first &&
              assign(
                found.map(([name]) => name),
                common,
                first[1],
                series,
              )
            }
          >
            Set {found.length.toLocaleString('en')}
          </button>
        </div>
      )}
      {found.slice(0, mostListed).map(([name, owner]) => (
        <label key={name} className={styles.row}>
          <span title={name}>{name}</span>
          <input
            aria-label={`Series of ${name}`}
            placeholder={owner.name}
            maxLength={longest.name}
            value={chosen.get(name) ?? ''}
            onChange={({ target }) => assign([name], target.value, owner, series)}
          />
        </label>
      ))}
      <hr />
      {series.map((one) => (
        <div key={one.name} className={styles.row}>
          <Swatch {...onScreen(one.look)} />
          <span title={one.name}>{one.name}</span>
          <LabelledSelect
            hideLabel
            label={`Shape of ${one.name}`}
            value={one.look.shape}
            options={shapeNames.map((value) => ({ value, label: value }))}
            onChange={(shape) => restyle(one, { shape })}
          />
          <input
            type="color"
            aria-label={`Colour of ${one.name}`}
            value={one.look.colour}
            onChange={({ target }) => restyle(one, { colour: target.value })}
          />
          <label>
            <input
              type="checkbox"
              aria-label={`Hollow: ${one.name}`}
              checked={one.look.hollow}
              onChange={({ target }) => restyle(one, { hollow: target.checked })}
            />{' '}
            Hollow
          </label>
        </div>
      ))}
    </details>
  );
}
