import { range } from '../../lib/arrays';
import { type Design, lowFirst, type Stream } from '../design';
import { extensionMnemonics, type Mnemonic, nativeMnemonics } from '../firmware/instructions';
import {
  roundKeyBits,
  type TailoredCipher,
  type Tailoring,
  tailorings,
} from '../firmware/tailoring';

/** Diehl et al. 2017: execution alone (Table VI). */
const publishedCycles: Record<TailoredCipher, number> = {
  aes128: 14328,
  simon96_96: 58210,
  speck96_96: 29022,
  present80: 20014,
  led80: 29999,
  twine80: 19876,
};

/** What the paper's Table III adds at most, for moving a block in and out. */
const transferCycles = 32;

function byteStream(bits: number, order: Tailoring['order']): Stream {
  const { width, offsets } = lowFirst(bits, 8);
  if (order === 'lowFirst') return { width, offsets };
  if (order === 'highFirst') return { width, offsets: offsets.toReversed() };
  return { width, offsets: range(bits / 16).flatMap((byte) => [bits / 2 + 8 * byte, 8 * byte]) };
}

/** The design of a processor, whose ROMs hold our program for its cipher unless given another. */
function softcoreDesign(core: Tailoring): Design {
  const { cipher, order, tableBytes, kept } = core;
  const published = publishedCycles[cipher.name as TailoredCipher];
  const maskOf = (mnemonics: Mnemonic[]): number =>
    mnemonics.reduce((mask, name, bit) => (kept.includes(name) ? mask + 2 ** bit : mask), 0);
  return {
    id: `${cipher.name}-softcore`,
    cipher,
    architecture: 'Software',
    summary: 'A program on an 8-bit processor that is tailored to the cipher.',
    paper: 'diehl-2017',
    nameInPaper: `${cipher.family} SW`,
    reading:
      'The instructions and their timing are the authors’. The encodings, most flag effects, the loader and the program are ours. Our cycle counts include loading the key and the block, and sending the result.',
    decrypts: false,
    cycles: { published, place: 'Table VI', atMost: published + transferCycles },
    top: 'softcore',
    parameters: {
      ProgramBytes: core.programBytes,
      DataBytes: core.dataBytes,
      ...Object.fromEntries(tableBytes.map((bytes, table) => [`Table${table}Bytes`, bytes])),
      Instructions: maskOf(nativeMnemonics),
      Extensions: maskOf(extensionMnemonics),
      KeyAt: core.keyAt,
      KeyBytes: cipher.keyBits / 8,
      BlockAt: core.blockAt,
      BlockBytes: cipher.blockBits / 8,
      RoundKeyBits: roundKeyBits(cipher),
      Rounds: cipher.stepNames?.length ?? cipher.rounds,
    },
    ports: {
      key: byteStream(cipher.keyBits, order),
      data: byteStream(cipher.blockBits, order),
      result: byteStream(cipher.blockBits, order),
      keyLifetime: 'resent',
      keyLead: cipher.keyBits / 8,
    },
    programmable: true,
    view: 'softcore',
  };
}

export const softcoreDesigns: Design[] = Object.values(tailorings).map(softcoreDesign);
