// The family of a chip, from a part number, a board, or a name with more words around it.

const xilinxLines: Record<string, string> = {
  s: 'Spartan',
  a: 'Artix',
  k: 'Kintex',
  v: 'Virtex',
};

const xilinx = (letter = '', generation = ''): string => `${xilinxLines[letter]}-${generation}`;

/** Each pattern takes lower case, with spaces for dashes. */
const patterns: [RegExp, string | ((match: string[]) => string)][] = [
  [
    /(spartan|artix|kintex|virtex) ?([2-7])(?!\d)/g,
    ([, line, number]) => xilinx(line?.[0], number),
  ],
  [
    // Xilinx's own reports leave out the "xc". Two digits or a sub-family keep "3v3" from matching.
    /\b(?:x[acq] ?([2-7])([sakv])|([3-7])([sakv])(?=[lsfhtd]?x\d|\d{2,}[a-z]))/g,
    ([, number, letter, bareNumber, bareLetter]) =>
      xilinx(letter ?? bareLetter, number ?? bareNumber),
  ],
  [/\b(?:x[acq])?7z\d{3}|zynq ?7/g, 'Zynq-7000'],
  [/basys ?3|nexys ?(?:4|video)|(?:nexys|arty|cmod) ?a7|\bac701/g, 'Artix-7'],
  [/nexys ?3|\batlys|\bsp60[15]/g, 'Spartan-6'],
  [/genesys ?2|\bkc705/g, 'Kintex-7'],
  [/\becp ?5|\bl[af]e5u|\bulx3s/g, 'Lattice ECP5'],
  [/\bice ?40/g, 'Lattice iCE40'],
  [/\bep4c[eg]|cyclone ?(?:iv|4)(?!\d)/g, 'Cyclone IV'],
  [/\b5c(?:e|gx|gt|s[etx])[a-z]{2}\d|cyclone ?[v5](?![\di])/g, 'Cyclone V'],
  [/\bsg13g2|\bihp ?130/g, 'IHP 130 nm'],
];

/** Nothing if the text names no family, or two. */
export function deviceFamily(name: string): string | undefined {
  const text = name
    .toLowerCase()
    .replace(/[®™]|\((?:r|tm)\)/g, '')
    .replace(/[\s\p{Pd}_]+/gu, ' ');
  const families = patterns.flatMap(([pattern, family]) =>
    [...text.matchAll(pattern)].map((match) =>
      typeof family === 'string' ? family : family(match),
    ),
  );
  return new Set(families).size === 1 ? families[0] : undefined;
}
