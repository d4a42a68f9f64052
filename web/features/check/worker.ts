// Recomputing a block with every known mistake takes too long for the page's own thread.
import { expose } from 'comlink';
import type { Cipher } from '../../ciphers/cipher';
import { modelOf } from '../../ciphers/models';
import { diagnose, type Diagnosis } from './mistakes/diagnose';
import type { ListKind } from './mistakes/series';
import { Lineup, type Subject } from './mistakes/suspects';

/** A model has functions, which cannot cross to a worker, so the cipher's facts stand for it. */
export type Block = Omit<Subject, 'cipher'> & { cipher: Cipher };

let lineup: Lineup;

const checker = {
  open(block: Block): void {
    lineup = new Lineup({ ...block, cipher: modelOf(block.cipher) });
  },
  diagnose: (text: string, only?: ListKind): Diagnosis => diagnose(lineup, text, only),
};

export type Checker = typeof checker;
expose(checker);
