// The two workers that make a schematic: ours, which sketches a page, and ELK's, which lays it out.
import ELK, { type ElkNode } from 'elkjs/lib/elk-api';
import elkUrl from 'elkjs/lib/elk-worker.min.js?url';
import { type Design, designKey } from '../../../designs/design';
import type { SignalTable } from '../../../engine/signals';
import { WorkerClient } from '../../../engine/worker/workerClient';
import { missingCode } from '../../../lib/site/download';
import type { Diagram } from '../../../ui/diagrams/model';
import { diagramOf } from './layout';
import type { Page, Sketch } from './sketch';
import type { Sketcher } from './worker';

export interface Drawn {
  sketch: Sketch;
  diagram: Diagram;
}

type OnFirst = (drawn: Drawn) => void;

/** The first layout waits for ELK to download. */
const limitMs = 60_000;

class Draftsman extends WorkerClient<Sketcher> {
  private readonly elkWorker = new Worker(elkUrl);
  private readonly elk = new ELK({ workerFactory: () => this.elkWorker });

  constructor() {
    super(new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }));
    this.elkWorker.addEventListener('error', () => this.end(missingCode));
  }

  override end(reason: string): void {
    this.elkWorker.terminate();
    super.end(reason);
  }

  async draw(design: Design, signals: SignalTable, page: Page, onFirst: OnFirst): Promise<Drawn> {
    const words = design.built?.words as Blob;
    const sketch = await this.guard(
      this.remote.sketch(designKey(design), words, design.top, page),
      limitMs,
    );
    const layOut = (graph: ElkNode): Promise<ElkNode> =>
      this.guard(this.elk.layout(graph), limitMs);
    return {
      sketch,
      diagram: await diagramOf(sketch, signals, layOut, (diagram) => onFirst({ sketch, diagram })),
    };
  }
}

let draftsman: Draftsman | undefined;
let kept = { key: '', pages: new Map<string, Promise<Drawn>>() };

/** The pages of the latest design are kept, so going back costs nothing. */
export function draw(
  design: Design,
  signals: SignalTable,
  page: Page,
  onFirst: OnFirst,
): Promise<Drawn> {
  if (!draftsman?.alive) draftsman = new Draftsman();
  if (kept.key !== designKey(design)) kept = { key: designKey(design), pages: new Map() };
  const [{ pages }, name] = [kept, `${Boolean(page.control)} ${page.scope}`];
  const drawn = pages.get(name) ?? draftsman.draw(design, signals, page, onFirst);
  pages.set(name, drawn);
  drawn.catch(() => pages.delete(name));
  return drawn;
}
