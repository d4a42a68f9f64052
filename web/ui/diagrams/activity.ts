import { group } from 'd3-array';
import type { Diagram, Part, Wire } from './model';
import type { Moment } from './view';

/**
 * The parts and wires whose values matter in this cycle. It walks back from every register that
 * takes its input, through logic and the selected input of each mux, to the registers before.
 */
export function inUse({ parts, wires }: Diagram, moment: Moment): Set<Part | Wire> {
  const wiresInto = group(wires, (wire) => wire.to.part);
  const tags = group(parts, (part) => part.tag);
  const used = new Set<Part | Wire>();
  const followed = new Set<Part>();

  function follow(part: Part): void {
    if (followed.has(part)) return;
    followed.add(part);
    used.add(part);
    const selected = part.shape.kind === 'mux' ? part.shape.select(moment) : undefined;
    for (const wire of wiresInto.get(part) ?? []) {
      if (wire.to.input !== undefined && wire.to.input !== selected) continue;
      if (wire.when && !wire.when(moment)) continue;
      used.add(wire).add(wire.from.part);
      if (!wire.from.part.takes) follow(wire.from.part);
    }
    if (part.tag && !wiresInto.has(part)) {
      tags
        .get(part.tag)
        ?.filter((twin) => wiresInto.has(twin))
        .forEach(follow);
    }
  }

  parts.filter((part) => part.takes?.(moment)).forEach(follow);
  for (const part of parts) {
    if (part.acts?.(moment)) used.add(part);
    else if (part.acts) used.delete(part);
  }
  return used;
}
