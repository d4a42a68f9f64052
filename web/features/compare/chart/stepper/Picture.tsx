import type { ReactNode } from 'react';
import { DiagramView } from '../../../../ui/diagrams/DiagramView';
import type { Scene } from './scene';
import styles from './stepper.module.css';

const ignore = (): void => undefined;

/** A design's diagram, only to be looked at. Without room to read its text, it is an outline. */
export function Picture({ scene: { diagram, moment } }: { scene: Scene }): ReactNode {
  return (
    <div className={styles.picture} role="img" aria-label={diagram.title}>
      <div inert>
        <DiagramView
          diagram={diagram}
          moment={moment}
          openUnit={moment.segment.unit}
          onSelectSignal={ignore}
          onOpenUnit={ignore}
        />
      </div>
    </div>
  );
}
