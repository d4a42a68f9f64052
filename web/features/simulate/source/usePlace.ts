// Which instance the source shows. It follows the selected signal, and the diagram's open round unit.
import { useMemo, useState } from 'react';
import type { Signal, SignalTable } from '../../../engine/signals';
import type { SourceMap } from '../../../engine/sourceMap';
import { at } from '../../../lib/arrays';
import type { Role } from '../../../ui/roles';
import { showSignal, useSimulate } from '../store';
import { homeOf, type Instance, instancesOf, type Loop, type Picks, picksOf } from './instances';

interface Wish {
  signal?: string;
  /** Whether that signal was chosen somewhere else, so that it has to be brought into view. */
  sought: boolean;
  picks: Picks;
  /** A signal of the round unit that the picks last followed. */
  unitSignal: string;
  /** Of the instance. */
  key: string;
}

export interface Place extends Pick<Wish, 'signal' | 'sought'> {
  instances: Instance[];
  instance: Instance;
  select: (signal: string, role: Role) => void;
  open: (instance: Instance) => void;
  pick: (loop: Loop, pass: number) => void;
}

export function usePlace(map: SourceMap, signals: SignalTable, unitSignal = ''): Place {
  const signal = useSimulate((state) => state.signal);
  const [wish, setWish] = useState<Wish>({
    sought: false,
    picks: picksOf(unitSignal),
    unitSignal,
    key: '',
  });

  if (wish.signal !== signal) {
    const picks = { ...wish.picks, ...picksOf(signal ?? '') };
    const home = signal && homeOf(instancesOf(map, picks), signal);
    setWish({ signal, sought: true, picks, unitSignal, key: home ? home.key : wish.key });
  } else if (wish.unitSignal !== unitSignal) {
    setWish({ ...wish, picks: { ...wish.picks, ...picksOf(unitSignal) }, unitSignal });
  }

  return useMemo(() => {
    const instances = instancesOf(map, wish.picks);
    const change = (changes: Partial<Wish>): void =>
      setWish({ ...wish, sought: false, ...changes });
    function mark(changes: Partial<Wish>): void {
      change(changes);
      useSimulate.setState({ signal: changes.signal });
    }

    return {
      ...{ instances, signal: wish.signal, sought: wish.sought },
      // A pick can leave the instance out. Then the nearest one round it is shown.
      instance: instances.findLast(({ key }) => wish.key.startsWith(key)) ?? at(instances, 0),
      select(chosen, role) {
        change({ signal: chosen, picks: { ...wish.picks, ...picksOf(chosen) } });
        showSignal(chosen, role);
      },
      open({ key, site: { prefix } }) {
        const isOwnPort = ({ name, port }: Signal): unknown =>
          port && name.startsWith(prefix) && !name.includes('.', prefix.length);
        const ports = key ? [...signals.values()].filter(isOwnPort) : [];
        mark({ key, signal: (ports.find(({ port }) => port === 'output') ?? ports[0])?.name });
      },
      pick({ key, path, pass: before }, pass) {
        const moved = wish.signal?.replace(`${path}[${before}].`, `${path}[${pass}].`);
        mark({
          picks: { ...wish.picks, [key]: pass },
          signal: signals.has(moved ?? '') ? moved : undefined,
        });
      },
    };
  }, [map, signals, wish]);
}
