// On a projector a view has the screen to itself, until the presenter asks for its controls.
import { create } from 'zustand';
import { usePresenting } from '../../ui/address/display';

const useControlsWanted = create(() => false);

export const toggleControls = (): void => useControlsWanted.setState((wanted) => !wanted, true);

export function useStaged(): boolean {
  const wanted = useControlsWanted();
  return usePresenting() && !wanted;
}
