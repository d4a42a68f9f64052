import { memo, type ReactNode } from 'react';
import styles from './schematic.module.css';
import type { Page, Sketch } from './sketch';

interface Props {
  trail: Sketch['trail'];
  onOpen: (page: Page) => void;
}

/** The way from the top to the open instance. One of several equal instances can be changed for another. */
export const Trail = memo(function Trail({ trail, onOpen }: Props): ReactNode {
  return (
    <nav aria-label="Modules" className={styles.trail}>
      <ol>
        {trail.map(({ instance: { path, name, module }, peers }, depth) => (
          <li key={depth}>
            {depth < trail.length - 1 ? (
              <button className="link" onClick={() => onOpen({ scope: path })}>
                {name}
              </button>
            ) : peers.length > 1 ? (
              <select
                aria-label={`Instance of ${module}`}
                value={path}
                onChange={({ target }) => onOpen({ scope: target.value })}
              >
                {peers.map((peer) => (
                  <option key={peer.path} value={peer.path}>
                    {peer.name}
                  </option>
                ))}
              </select>
            ) : (
              <strong aria-current="location">{name}</strong>
            )}
            {depth > 0 && depth === trail.length - 1 && <span className="muted">{module}</span>}
          </li>
        ))}
      </ol>
    </nav>
  );
});
