import { useEffect } from 'react';
import { restartSimulator } from '../../ui/simulator';
import { simulate, useSimulate } from './store';

/** Under the dev server, has the core on screen rebuilt when its HDL changes (wasm/cores/devServer.ts). */
export function useRebuiltCores(): void {
  const id = useSimulate((state) => state.design.id);
  useEffect(() => {
    // Vite provides it only where it is spelt out like this.
    const hot = import.meta.hot;
    if (!hot) return;
    const announce = (): void => hot.send('roundscope:design-open', id);
    function reload(): void {
      restartSimulator();
      simulate();
    }
    announce();
    hot.on('roundscope:hdl-saved', announce);
    hot.on('roundscope:core-rebuilt', reload);
    return () => {
      hot.off('roundscope:hdl-saved', announce);
      hot.off('roundscope:core-rebuilt', reload);
    };
  }, [id]);
}
