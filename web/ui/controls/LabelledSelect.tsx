import { groups } from 'd3-array';
import { Fragment, type ReactNode, useId } from 'react';

export interface Option<T> {
  value: T;
  label: string;
  group?: string;
}

export interface SelectProps<T> {
  label: string;
  /** For a menu that explains itself to the eye. */
  hideLabel?: boolean;
  value: T;
  options: Option<T>[];
  onChange: (value: T) => void;
}

/** Each screen lays out the label and the menu in its own way, through `className`. */
export function LabelledSelect<T extends string>(
  props: SelectProps<T> & { className?: string },
): ReactNode {
  const { label, hideLabel, value, options, onChange } = props;
  const id = useId();
  return (
    <span className={props.className}>
      <label htmlFor={id} className={hideLabel ? 'visually-hidden' : undefined}>
        {label}
      </label>
      <select id={id} value={value} onChange={(event) => onChange(event.target.value as T)}>
        {groups(options, ({ group }) => group).map(([group, members]) => {
          const items = members.map((option) => (
            <option key={option.value} value={option.value}>
              {option.label}
            </option>
          ));
          return group ? (
            <optgroup key={group} label={group}>
              {items}
            </optgroup>
          ) : (
            <Fragment key="">{items}</Fragment>
          );
        })}
      </select>
    </span>
  );
}
