export interface TextLimits {
  characters: number;
  lines: number;
}

/** Quick at any length: lines are counted only in a text that is short enough. */
export const fits = (text: string, { characters, lines }: TextLimits): boolean =>
  text.length <= characters &&
  text.replace(/\r?\n$/, '').split(/\r\n?|\n/, lines + 1).length <= lines;

export const limitText = ({ characters, lines }: TextLimits): string =>
  `The limit is ${lines.toLocaleString('en')} lines and ${characters.toLocaleString('en')} characters.`;
