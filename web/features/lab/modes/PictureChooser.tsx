import { ImageUp } from 'lucide-react';
import type { ReactNode } from 'react';
import { FileButton } from '../../../ui/controls/FileButton';
import layout from '../sheet/layout.module.css';
import { choosePicture, mostMegabytes, mostMegapixels, useOwnPicture } from './ownPicture';
import { longestSide } from './pixels';

export function PictureChooser(): ReactNode {
  const { name, problem } = useOwnPicture();
  return (
    <section className={`${layout.panel} ${layout.stack}`} aria-label="Your own picture">
      <div className={layout.row}>
        <FileButton accept="image/*" onFile={choosePicture}>
          <ImageUp />
          Choose your own picture…
        </FileButton>
        {name && <button onClick={() => choosePicture()}>Back to the padlock</button>}
        {name && <span>{name}</span>}
      </div>
      {problem && (
        <p className={layout.problem} role="alert">
          {problem}
        </p>
      )}
      <p className="muted">
        It stays on your machine, and is not part of the link. It may have up to {mostMegabytes} MB
        and {mostMegapixels} megapixels, and is scaled to at most {longestSide} pixels a side.
      </p>
    </section>
  );
}
