import { useEffect } from 'react';
import { cursorOf, moveTo, useSimulate } from '../store';

/** While playing, moves the cursor by the time that has passed. */
export function usePlayback(): void {
  const playing = useSimulate((state) => state.playing);
  useEffect(() => {
    if (!playing) return;
    let [last, owed] = [performance.now(), 1];
    let request = requestAnimationFrame(function advance(now) {
      const state = useSimulate.getState();
      if (!state.session) return;
      // A hidden tab gets no frames, and should not leap ahead when it returns.
      const seconds = Math.max(0, Math.min(0.25, (now - last) / 1000));
      owed += seconds * state.speed * state.session.run.facts.samplesPerCycle;
      last = now;
      if (owed >= 1) moveTo(cursorOf(state, state.session) + Math.floor(owed));
      owed %= 1;
      if (useSimulate.getState().cycle === 'end') useSimulate.setState({ playing: false });
      else request = requestAnimationFrame(advance);
    });
    return () => cancelAnimationFrame(request);
  }, [playing]);
}
