import { type ReactNode, useRef } from 'react';

interface Props {
  accept?: string;
  onFile: (file: File) => unknown;
  children: ReactNode;
}

export function FileButton({ accept, onFile, children }: Props): ReactNode {
  const picker = useRef<HTMLInputElement>(null);
  return (
    <>
      <button onClick={() => picker.current?.click()}>{children}</button>
      <input
        ref={picker}
        type="file"
        accept={accept}
        hidden
        onChange={({ target }) => {
          const file = target.files?.[0];
          if (file) onFile(file);
          // Otherwise the same file, once corrected, could not be chosen again.
          target.value = '';
        }}
      />
    </>
  );
}
