import { ImageUp } from 'lucide-react';
import { type ReactNode, useRef } from 'react';
import layout from './layout.module.css';
import { choosePicture, mostMegabytes, mostMegapixels, useOwnPicture } from './ownPicture';
import { longestSide } from './pixels';

export function PictureChooser(): ReactNode {
  const { name, problem } = useOwnPicture();
  const input = useRef<HTMLInputElement>(null);
  return (
    <section className={`${layout.panel} ${layout.stack}`} aria-label="Your own picture">
      <div className={layout.row}>
        <input
          ref={input}
          type="file"
          accept="image/*"
          hidden
          onChange={({ target }) => {
            if (target.files?.[0]) void choosePicture(target.files[0]);
            target.value = '';
          }}
        />
        <button onClick={() => input.current?.click()}>
          <ImageUp />
          Choose your own picture…
        </button>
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
