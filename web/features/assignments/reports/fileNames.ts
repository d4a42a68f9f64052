// Names for the feedback pages that every file system accepts, and keeps apart.

/** File systems allow 255 bytes, and Windows 260 characters for the whole path. */
const mostLetters = 48;
const device = /^(con|prn|aux|nul|(com|lpt)[\d¹²³])$/i;

/** Windows ignores case, and macOS also how an accent is stored. */
const folded = (name: string): string =>
  name.normalize('NFKD').toLowerCase().toUpperCase().normalize('NFKD');

function safeStem(name: string): string {
  const words = name
    .normalize('NFC')
    .replace(/\p{Default_Ignorable_Code_Point}/gu, '')
    .match(/[\p{L}\p{M}\p{N}_]+/gu);
  const stem = [...(words?.join('-') ?? 'student')].slice(0, mostLetters).join('');
  return device.test(stem) ? `${stem}_` : stem;
}

/** Gives a function that never gives the same name twice. Letters of any script are kept. */
export function fileNamer(): (name: string) => string {
  const taken = new Set<string>();
  return (name) => {
    const stem = safeStem(name);
    let free = stem;
    for (let number = 2; taken.has(folded(free)); number++) free = `${stem}-${number}`;
    taken.add(folded(free));
    return `${free}.html`;
  };
}
