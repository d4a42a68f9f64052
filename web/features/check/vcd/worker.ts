// A dump may take many seconds, and the user may give it up, so each has a worker of its own.
import { expose } from 'comlink';
import { type Cipher, isSameCipher } from '../../../ciphers/cipher';
import { modelOf } from '../../../ciphers/models';
import { checkDump } from './checkDump';
import { readDump } from './dump';
import type { DumpReport } from './report';

/** The key on the page, which may be that of a core with its key in ROM. */
export interface PageKey {
  cipher: Cipher;
  key?: bigint;
  /** What the user says that the dump is of. */
  sworn?: Cipher;
}

const dumpChecker = {
  async check(
    file: Blob,
    { cipher, key, sworn }: PageKey,
    onProgress: (fraction: number) => void,
  ): Promise<DumpReport> {
    const dump = await readDump(file, onProgress);
    onProgress(1);
    return checkDump(dump, {
      ciphers: sworn && [modelOf(sworn)],
      keyFor: (each) => (isSameCipher(each, cipher) ? key : undefined),
    });
  },
};

export type DumpChecker = typeof dumpChecker;
expose(dumpChecker);
