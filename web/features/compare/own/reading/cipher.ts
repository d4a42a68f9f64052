// The family and sizes of a cipher, from its name as papers write it.

type Sizes = [blocks: number[], keys: number[]];

const twoWords: Sizes = [
  [32, 48, 64, 96, 128],
  [64, 72, 96, 128, 144, 192, 256],
];
const aesKeys = [128, 192, 256];

/** Ours, and those that papers on lightweight hardware set beside them. */
// prettier-ignore
const families: Record<string, Sizes> = {
  SIMON: twoWords,
  SPECK: twoWords,
  RECTANGLE: [[64], [80, 128]],
  AES: [[128], aesKeys],
  PRESENT: [[64], [80, 128]],
  LED: [[64], [64, 80, 96, 128]],
  TWINE: [[64], [80, 128]],
  ARIA: [[128], aesKeys],
  CAMELLIA: [[128], aesKeys],
  CHAM: [[64, 128], [128, 256]],
  CLEFIA: [[128], aesKeys],
  CRAFT: [[64], [128]],
  DES: [[64], [56]],
  DESL: [[64], [56]],
  DESXL: [[64], [184]],
  GIFT: [[64, 128], [128]],
  HIGHT: [[64], [128]],
  KATAN: [[32, 48, 64], [80]],
  KLEIN: [[64], [64, 80, 96]],
  KTANTAN: [[32, 48, 64], [80]],
  LBLOCK: [[64], [80]],
  LEA: [[128], aesKeys],
  MCRYPTON: [[64], [64, 96, 128]],
  MIDORI: [[64, 128], [128]],
  PICCOLO: [[64], [80, 128]],
  PRINCE: [[64], [128]],
  SIMECK: [[32, 48, 64], [64, 96, 128]],
  SKINNY: [[64, 128], [64, 128, 192, 256, 384]],
  TEA: [[64], [128]],
  XTEA: [[64], [128]],
};

export interface NamedCipher {
  /** As the catalogue or the list above has it. Absent for any other cipher. */
  family?: string;
  blockBits?: number;
  /** As "64/128". A design may serve two key sizes. */
  sizes: string[];
}

const familyName = new RegExp(`(?<![A-Z])(?:${Object.keys(families).join('|')})(?![A-Z])`);

/** Numbers with only signs between them. One that is followed by "bit" may be a datapath's width. */
const number = String.raw`\d+(?!\d|[ -]?BIT| ROUNDS)`;
const numberRun = new RegExp(`${number}(?:[ /_,X×-]+${number})*`);

/** The number in "64-bit block" or in "block size: 64". */
function labelled(text: string, part: 'BLOCK' | 'KEY'): number | undefined {
  const before = String.raw`(\d+)[ -]?BITS? ${part}`;
  const after = String.raw`${part}(?: SIZE| LENGTH)?[ :=]+(\d+)`;
  const [, first, second] = new RegExp(before).exec(text) ?? new RegExp(after).exec(text) ?? [];
  return Number(first ?? second) || undefined;
}

/** With one block size, numbers are key sizes: AES-256. With several, the block leads: Simon64. */
function blockAndKeys([blocks, keys]: Sizes, numbers: number[]): [number | undefined, number[]] {
  const [first = 0, second = 0] = numbers;
  if (blocks.length === 1) {
    const given = first === blocks[0] && keys.includes(second) ? numbers.slice(1) : numbers;
    return [blocks[0], keys.length === 1 ? keys : given];
  }
  // No key of these is shorter than its block, so 128/64 names the key first.
  if (keys.includes(first) && blocks.includes(second) && second < first) return [second, [first]];
  return [blocks.find((bits) => bits === first), keys.length === 1 ? keys : numbers.slice(1)];
}

/** For any other cipher, only "block/key" is clear. */
function unlisted(text: string): NamedCipher {
  const [, block, key] = /(?<![\d/])(32|48|64|96|128|256) ?[/_-] ?(\d+)(?![\d/])/.exec(text) ?? [];
  const paired = Number(key) >= Number(block) ? Number(block) : undefined;
  const blockBits = labelled(text, 'BLOCK') ?? paired;
  return { blockBits, sizes: paired && paired === blockBits ? [`${block}/${key}`] : [] };
}

export function identifyCipher(name: string): NamedCipher {
  const text = name
    .normalize('NFKC')
    .toUpperCase()
    .replace(/[\p{Pd}−]/gu, '-')
    .replace(/\[\d+\]/g, '');
  // The older Ascon-128 and Ascon-128a are other ciphers, so only the standard's name counts.
  if (/ASCON[ _-]?AEAD[ _-]?128/.test(text))
    return { family: 'Ascon', blockBits: 128, sizes: ['AEAD128'] };
  const found = familyName.exec(text);
  const family = found?.[0] ?? '';
  const known = families[family];
  if (!known) return unlisted(text);

  const numbers = numberRun.exec(text.slice(found?.index))?.[0].match(/\d+/g)?.map(Number) ?? [];
  const [block, keys] = blockAndKeys(known, numbers);
  const blockBits = labelled(text, 'BLOCK') ?? block;
  const key = labelled(text, 'KEY');
  const keyBits = known[1].filter((bits) => (key ? bits === key : keys.includes(bits)));
  return {
    family,
    blockBits,
    sizes: blockBits ? keyBits.map((bits) => `${blockBits}/${bits}`) : [],
  };
}
