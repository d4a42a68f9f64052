// Cells without the Markdown or LaTeX that a table in a README or a paper puts around them.

/** Above any name or figure with its markup. It bounds the work on each cell. */
const longest = 300;

const styles =
  'text(?:bf|it|tt|sc|sf|rm)?|math(?:bf|it|rm|tt|sf)|emph|underline|boldsymbol|bm|mbox|num';

const rules: [RegExp, string][] = [
  [/(?<![\w*\\])(\*{1,3})([^*\s](?:[^*]*[^*\s\\])?)\1(?![\d*])/g, '$2'],
  [/(?<![\p{L}\d_\\])(_{1,3})([^_\s](?:.*?[^_\s\\])??)\1(?![\p{L}\d_])/gu, '$2'],
  [/^```\w*$/g, ''],
  [/`([^`]+)`/g, '$1'],
  [/\[([^[\]]+)\]\((?:https?:|[./#]|[\w/-]+\.\w)[^()]*\)/g, '$1'],
  [/\[\^\w+\]/g, ''],

  [/(?:\\\\|\\tabularnewline)(?:\[[^\]]*\])?(?= ?(?:\\|%|$))(?: ?%.*)?/g, ''],
  [/\\(?:hline|(?:top|mid|bottom)rule|(?:cline|cmidrule(?:\(\w*\))?|end)\{[^{}]*\})/g, ''],
  [/~?\\(?:cite[pt]?|footnote|tnote|cellcolor|rowcolor)(?:\[[^\]]*\])?\{[^{}]*\}/g, ''],
  [/\$\^\{?(?:[*a-z]|\\(?:d?dagger|ast|star))\}?\$/g, ''],
  [/\\(?:multicolumn\{1\}|multirow\{\d+\})\{[^{}]*\}\{([^{}]*)\}/g, '$1'],
  [new RegExp(String.raw`\\(?:${styles})\{([^{}]*)\}`, 'g'), '$1'],
  [/\{\\(?:bf|it|em|tt|sc)(?:series|shape)? ([^{}]*)\}|\\bfseries\b/g, '$1'],
  [/\\(?:text)?mu(?![a-z])(?:\{\}| )?/g, 'µ'],
  [/\{([,.])\}/g, '$1'],
  [/\\[,; ]|(?<=[\p{L}\d])~(?=\d)|(?<=\d)~(?=\p{L})/gu, ' '],
  [/(?<!\\)\$([^$\s](?:[^$]*[^$\s\\])?)\$(?!\d)/g, '$1'],
  [/\\([_*%#&])/g, '$1'],
];

/** Doing it twice changes nothing more, so an export reads back the same. */
export function withoutMarkup(cell: string): string {
  if (cell.length > longest || !/[*_`[\\${~]/.test(cell)) return cell;
  const plain = rules.reduce((text, [pattern, kept]) => text.replace(pattern, kept), cell);
  return plain === cell ? cell : withoutMarkup(plain.replace(/ +/g, ' ').trim());
}

/** Also without HTML's emphasis and footnote signs, which a name may hold but a number cannot. */
export const bareFigure = (cell: string): string =>
  cell.replace(/<\/?(?:b|i|em|strong)>/g, '').replace(/ ?(?:[*†‡§]{1,3}|\[\d{1,3}\])$/, '');
