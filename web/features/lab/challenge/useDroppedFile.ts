import { useEffect, useEffectEvent, useState } from 'react';

/** The whole window takes a file, since one that missed would take the page's place. It says while one is over it. */
export function useDroppedFile(onFile: (file: File) => void): boolean {
  const [isOver, setIsOver] = useState(false);
  const handle = useEffectEvent((event: DragEvent) => {
    if (event.defaultPrevented || !event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    setIsOver(event.type === 'dragover' || Boolean(event.relatedTarget));
    const [file] = event.dataTransfer.files;
    if (file && event.type === 'drop') onFile(file);
  });
  useEffect(() => {
    const listening = new AbortController();
    for (const type of ['dragover', 'dragleave', 'drop'] as const)
      addEventListener(type, (event) => handle(event), { signal: listening.signal });
    return () => listening.abort();
  }, []);
  return isOver;
}
