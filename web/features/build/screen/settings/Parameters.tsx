import { X } from 'lucide-react';
import { type FormEvent, type ReactNode, useId, useState } from 'react';
import type { Editing } from './editing';
import styles from './settings.module.css';

type Values = Record<string, string>;

const without = (values: Values, name: string): Values =>
  Object.fromEntries(Object.entries(values).filter(([each]) => each !== name));

interface RowProps {
  name: string;
  value?: string;
  placeholder?: string;
  removal: string;
  /** Without a value, it is taken away. */
  onChange: (value?: string) => void;
}

function Row({ name, value, placeholder, removal, onChange }: RowProps): ReactNode {
  const id = useId();
  return (
    <div className={styles.row}>
      <label htmlFor={id} className="mono">
        {name}
      </label>
      <input
        id={id}
        className="mono"
        spellCheck={false}
        autoCapitalize="off"
        value={value ?? ''}
        placeholder={placeholder}
        onChange={({ target }) => onChange(target.value)}
      />
      {value !== undefined && (
        <button
          className="icon quiet"
          aria-label={`${removal} ${name}`}
          title={removal}
          onClick={() => onChange()}
        >
          <X />
        </button>
      )}
    </div>
  );
}

/** As it is written in code or given to a tool: `FAST`, `WIDTH=8`, `-DWIDTH=8`, `` `define WIDTH 8 ``. */
const definition = /^(?:-D\s*|\+define\+|`define\s+|`)?([a-z_][\w$]*)(?:\s*=\s*|\s+|$)(.*)$/i;

function AddForm(props: {
  what: string;
  example: string;
  onAdd: (pair: Values) => void;
}): ReactNode {
  const { what, example, onAdd } = props;
  const [typed, setTyped] = useState('');
  const [refused, setRefused] = useState(false);

  function submit(event: FormEvent): void {
    event.preventDefault();
    const [, name, value = ''] = definition.exec(typed.trim()) ?? [];
    setRefused(!name);
    if (!name) return;
    onAdd({ [name]: value });
    setTyped('');
  }

  return (
    <form className={styles.add} onSubmit={submit}>
      <input
        className="mono"
        aria-label={`New ${what}`}
        aria-invalid={refused}
        placeholder={example}
        spellCheck={false}
        autoCapitalize="off"
        value={typed}
        onChange={({ target }) => setTyped(target.value)}
      />
      <button>Add {what}</button>
      {refused && <p role="alert">Start with a name, as in {example}.</p>}
    </form>
  );
}

/** `found` has the top's parameters, with the values that they got. */
export function Parameters({ project, onEdit, found }: Editing & { found?: Values }): ReactNode {
  const set = (kind: 'parameters' | 'defines', name: string, value?: string): void =>
    onEdit((before) => ({
      ...before,
      [kind]:
        value === undefined ? without(before[kind], name) : { ...before[kind], [name]: value },
    }));
  const add = (kind: 'parameters' | 'defines') => (pair: Values) =>
    onEdit((before) => ({ ...before, [kind]: { ...before[kind], ...pair } }));
  const names = Object.keys({ ...found, ...project.parameters });

  return (
    <div className={styles.settings}>
      <section>
        <h3>Parameters of the top</h3>
        <p className="muted">
          {found && !names.length
            ? 'This top has none.'
            : 'Write a value as in Verilog. An empty field keeps the module’s own.'}
        </p>
        {names.map((name) => (
          <Row
            key={name}
            name={name}
            value={project.parameters[name]}
            placeholder={found?.[name]}
            removal="Reset"
            onChange={(value) => set('parameters', name, value || undefined)}
          />
        ))}
        {!found && <AddForm what="parameter" example="WIDTH=32" onAdd={add('parameters')} />}
      </section>
      <section>
        <h3>Defines</h3>
        <p className="muted">These macros are defined before every file.</p>
        {Object.entries(project.defines).map(([name, value]) => (
          <Row
            key={name}
            {...{ name, value }}
            removal="Remove"
            onChange={(typed) => set('defines', name, typed)}
          />
        ))}
        <AddForm what="define" example="FAST or WIDTH=32" onAdd={add('defines')} />
      </section>
    </div>
  );
}
