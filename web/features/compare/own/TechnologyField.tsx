import { type ReactNode, useId } from 'react';
import { knownTechnologies } from './reading/technology';
import { useOwnPoints } from './store';

interface Props {
  label: string;
  value: string;
  onChange: (value: string) => void;
}

const mostOffered = 50;

/** Offers the technologies that have a chart already, and takes any other name. */
export function TechnologyField({ label, value, onChange }: Props): ReactNode {
  const list = useId();
  const names = new Set(knownTechnologies.map(({ name }) => name));
  for (const point of useOwnPoints()) if (names.size < mostOffered) names.add(point.technologyName);
  return (
    <label>
      {label}
      <input
        list={list}
        value={value}
        placeholder="Choose or type"
        onChange={(event) => onChange(event.target.value)}
      />
      <datalist id={list}>
        {[...names].map((name) => (
          <option key={name} value={name} />
        ))}
      </datalist>
    </label>
  );
}
