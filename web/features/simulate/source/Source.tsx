import { ArrowUpLeft, Maximize2, Minimize2 } from 'lucide-react';
import { memo, type ReactNode, useMemo, useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import { designKey } from '../../../designs/design';
import type { Signal } from '../../../engine/signals';
import type { Site } from '../../../engine/sourceMap';
import { baseName } from '../../../lib/paths';
import { EditLink } from '../../../ui/controls/EditLink';
import { Failure } from '../../../ui/controls/Failure';
import type { Role } from '../../../ui/roles';
import { guessRole } from '../../../ui/waves/laneEdits';
import type { Session, Snapshot } from '../session';
import { useSimulate } from '../store';
import { Listing } from './Listing';
import { LoopPicker } from './LoopPicker';
import { AtCursor } from './SignalName';
import styles from './source.module.css';
import { type Mapped, useMapped } from './useMapped';
import { type Place, usePlace } from './usePlace';

/** A signal has the colour that the diagram gives it, if it is there. */
function rolesIn(session: Session, unit: number): (signal: Signal) => Role {
  const { diagram, registers, waves } = session.viewOf(unit);
  const items = [...diagram.wires, ...diagram.parts, ...registers, ...waves];
  const roles = new Map(items.map(({ signal, role }) => [signal, role]));
  return (signal) => roles.get(signal.name) ?? guessRole(signal);
}

/** The file's name, and the module's too if the file is not named after it. */
function moduleLabel({ file, scope: { module } }: Site): string {
  const name = baseName(file);
  return name.startsWith(`${module?.name}.`) ? name : `${module?.name} in ${name}`;
}

const Whereabouts = memo(function Whereabouts({ place }: { place: Place }): ReactNode {
  const { instances, instance } = place;
  const outer = instances.findLast(
    (each) => each !== instance && instance.key.startsWith(each.key),
  );
  return (
    <>
      <button
        className="icon quiet"
        aria-label="Go up one module"
        title="Go up one module"
        disabled={!outer}
        onClick={() => outer && place.open(outer)}
      >
        <ArrowUpLeft />
      </button>
      <select
        className={styles.instances}
        aria-label="Module"
        value={instance.key}
        onChange={(event) => place.open(instances[event.target.selectedIndex] ?? instance)}
      >
        {instances.map(({ key, depth, site }) => (
          <option key={key} value={key}>
            {'\u00a0\u00a0'.repeat(depth)}
            {moduleLabel(site)}
            {depth > 0 && ` · ${site.prefix.slice(0, -1)}`}
          </option>
        ))}
      </select>
      {instance.loops.map((loop) => (
        <LoopPicker key={loop.key} loop={loop} place={place} />
      ))}
    </>
  );
});

interface Props {
  snapshot: Snapshot;
  mapped: Mapped;
  notice: ReactNode;
}

function DesignSource({ snapshot: { session, moment, unit }, mapped, notice }: Props): ReactNode {
  const { signals, probes } = session.run.facts;
  const place = usePlace(mapped.map, signals, probes[unit]?.busy.name);
  const wide = useSimulate((state) => state.wide);
  const [values, setValues] = useState(true);
  const roleOf = useMemo(() => rolesIn(session, unit), [session, unit]);
  const root = useRef<HTMLDivElement>(null);

  /** Lines change their height, and the one at the top should stay there. */
  function reflow(change: () => void): void {
    const lines = [...(root.current?.querySelectorAll('[data-line]') ?? [])];
    const pane = lines[0]?.parentElement;
    const depth = (line: Element): number =>
      line.getBoundingClientRect().top - (pane?.getBoundingClientRect().top ?? 0);
    const top = lines.find((line) => depth(line) >= 0);
    flushSync(change);
    if (top) pane?.scrollBy(0, depth(top));
  }
  const widthLabel = wide ? 'Show the diagram again' : 'Widen the source';

  return (
    <div ref={root} className={styles.source} data-wide={wide} data-values={values}>
      <div className={styles.bar}>
        <Whereabouts place={place} />
        <span className={styles.edit}>
          <EditLink design={session.design} />
        </span>
        <label className={styles.values} title="Simulated values at the cursor, and parameters">
          <input
            type="checkbox"
            checked={values}
            onChange={() => reflow(() => setValues(!values))}
          />
          Values
        </label>
        <button
          className={`icon quiet ${styles.widen}`}
          aria-label={widthLabel}
          title={widthLabel}
          onClick={() => reflow(() => useSimulate.setState({ wide: !wide }))}
        >
          {wide ? <Minimize2 /> : <Maximize2 />}
        </button>
      </div>
      {notice}
      <AtCursor value={{ frame: moment.frame, roleOf, longest: wide ? 64 : 16 }}>
        <Listing place={place} mapped={mapped} signals={signals} />
      </AtCursor>
    </div>
  );
}

export default function Source({ snapshot }: { snapshot: Snapshot }): ReactNode {
  const { design } = snapshot.session;
  const { mapped, error, retry } = useMapped(design);
  if (!mapped) return <p className="muted small">&nbsp;Loading…</p>;
  const notice = error ? (
    <Failure
      title="The source has no values"
      message={`Its map did not load: ${error}.`}
      onRetry={retry}
      slim
    />
  ) : (
    design.core &&
    !design.built?.sourceMap && (
      <p className={styles.remark}>This design has no source map, so its text has no values.</p>
    )
  );
  return <DesignSource key={designKey(design)} {...{ snapshot, mapped, notice }} />;
}
