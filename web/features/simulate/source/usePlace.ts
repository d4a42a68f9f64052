// Which instance the source shows. It follows the selected signal, which the link holds.
import { useMemo, useState } from 'react';
import { bundledSources } from '../../../designs/hdl';
import { at } from '../../../lib/arrays';
import type { Role } from '../../../ui/roles';
import type { Session } from '../session';
import { showSignal, useSimulate } from '../store';
import {
  elaborate,
  homeOf,
  type Instance,
  type Loop,
  type Outlines,
  outlinesOf,
  type Picks,
  picksOf,
} from './elaborate';

interface Wish {
  signal?: string;
  /** Whether that signal was chosen somewhere else, so that it has to be brought into view. */
  sought: boolean;
  picks: Picks;
  /** Of the instance. */
  key: string;
}

export interface Place extends Pick<Wish, 'signal' | 'sought'> {
  files: Outlines;
  instances: Instance[];
  instance: Instance;
  select: (signal: string, role: Role) => void;
  open: (instance: Instance) => void;
  pick: (loop: Loop, pass: number) => void;
}

export function usePlace({ design, run }: Session): Place {
  const { signals } = run.facts;
  const signal = useSimulate((state) => state.signal);
  const files = useMemo(() => outlinesOf(bundledSources(design)), [design]);
  const [wish, setWish] = useState<Wish>({ sought: false, picks: {}, key: '' });

  if (wish.signal !== signal) {
    const picks = { ...wish.picks, ...picksOf(signal ?? '') };
    const home = signal && homeOf(elaborate(design, files, picks), signal);
    setWish({ signal, sought: true, picks, key: home ? home.key : wish.key });
  }

  return useMemo(() => {
    const instances = elaborate(design, files, wish.picks);
    const change = (changes: Partial<Wish>): void =>
      setWish({ ...wish, sought: false, ...changes });
    function mark(changes: Partial<Wish>): void {
      change(changes);
      useSimulate.setState({ signal: changes.signal });
    }

    return {
      ...{ files, instances, signal: wish.signal, sought: wish.sought },
      // A pick can leave the instance out. Then the nearest one round it is shown.
      instance: instances.findLast(({ key }) => wish.key.startsWith(key)) ?? at(instances, 0),
      select(chosen, role) {
        change({ signal: chosen, picks: { ...wish.picks, ...picksOf(chosen) } });
        showSignal(chosen, role);
      },
      open({ key, prefix }) {
        const own = (name: string): boolean =>
          name.startsWith(prefix) && /^\w+_[io]$/.test(name.slice(prefix.length));
        const ports = key ? [...signals.keys()].filter(own) : [];
        mark({ key, signal: ports.find((name) => name.endsWith('_o')) ?? ports[0] });
      },
      pick({ key, path, pass: before }, pass) {
        const moved = wish.signal?.replace(`${path}[${before}].`, `${path}[${pass}].`);
        mark({
          picks: { ...wish.picks, [key]: pass },
          signal: signals.has(moved ?? '') ? moved : undefined,
        });
      },
    };
  }, [design, files, signals, wish]);
}
