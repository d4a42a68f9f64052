// Recomputing a block with every known mistake takes too long for the page's own thread.
import { expose } from 'comlink';
import { designById } from '../../designs/catalogue';
import { diagnose, type Diagnosis } from './mistakes/diagnose';
import type { ListKind } from './mistakes/series';
import { Lineup, type Subject } from './mistakes/suspects';

/** A cipher has functions, which cannot cross to a worker, so the design's id stands for it. */
export type Block = Omit<Subject, 'cipher'> & { id: string };

let lineup: Lineup;

const checker = {
  open(block: Block): void {
    lineup = new Lineup({ ...block, cipher: designById(block.id).cipher });
  },
  diagnose: (text: string, only?: ListKind): Diagnosis => diagnose(lineup, text, only),
};

export type Checker = typeof checker;
expose(checker);
