// Reads a design's netlist once, and sketches its pages.
import { expose } from 'comlink';
import type { YosysModule } from '../../../netlist/yosys';
import { Netlist } from './fold/netlist';
import { sketchOf } from './fold/page';
import type { Page, Sketch } from './sketch';

let last: { key: string; netlist: Promise<Netlist> } | undefined;

const sketcher = {
  /** `key` tells one design from another. */
  async sketch(key: string, words: Blob, top: string, page: Page): Promise<Sketch> {
    if (last?.key !== key) {
      last = {
        key,
        netlist: words.text().then((text) => new Netlist(JSON.parse(text) as YosysModule, top)),
      };
    }
    return sketchOf(await last.netlist, page);
  },
};

export type Sketcher = typeof sketcher;

expose(sketcher);
