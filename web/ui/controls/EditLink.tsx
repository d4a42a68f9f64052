import type { ReactNode } from 'react';
import type { Design } from '../../designs/design';

/** Leads to a design's text in the workbench: its own project, or a copy of a catalogue core. */
export function EditLink({ design }: { design: Design }): ReactNode {
  if (design.built) {
    return (
      <a href={`#/build?copy=${design.id}`} title="Go back to its text in Build">
        Edit
      </a>
    );
  }
  return (
    !design.core && (
      <a href={`#/build?copy=${design.id}`} title="Open a copy of this RTL in Build">
        Edit a copy
      </a>
    )
  );
}
