// Any text as LaTeX that prints it, with no package and under any engine.
import { paperNames } from '../../../designs/papers';
import type { Figure } from './figure';
import { tidy } from './series';

const named = (list: string, write: (name: string) => string): [string, string][] =>
  list.split(' ').map((item) => [item.slice(0, 1), write(item.slice(1))]);

const signs = new Map([
  ...named('## %% && __', (sign) => `\\${sign}`),
  // BibTeX counts even escaped braces.
  ...named(
    '\\textbackslash {textbraceleft }textbraceright ~textasciitilde ^textasciicircum <textless >textgreater |textbar …dots –textendash —textemdash ‘textquoteleft ’textquoteright “textquotedblleft ”textquotedblright ßss æae ÆAE œoe ŒOE øo ØO łl ŁL ıi §S †dag ‡ddag ©copyright ®textregistered ™texttrademark £pounds €texteuro ¡textexclamdown ¿textquestiondown',
    (name) => `{\\${name}}`,
  ),
  ...named(
    'αalpha βbeta γgamma δdelta εepsilon ζzeta ηeta θtheta ιiota κkappa λlambda μmu µmu νnu ξxi πpi ρrho σsigma ςvarsigma τtau υupsilon φphi χchi ψpsi ωomega ΓGamma ΔDelta ΘTheta ΛLambda ΞXi ΠPi ΣSigma ΦPhi ΨPsi ΩOmega ×times ±pm ·cdot ≤leq ≥geq ≈approx ≠neq →rightarrow ←leftarrow ⊕oplus ∞infty',
    (name) => `\\ensuremath{\\${name}}`,
  ),
  ...named(
    'đdj ĐDJ ðdh ÐDH þth ÞTH «guillemotleft »guillemotright',
    (name) => `{\\UseTextSymbol{T1}{\\${name}}}`,
  ),
  ...named('¹1 ²2 ³3', (digit) => `\\textsuperscript{${digit}}`),
  // The dollar of text mode comes from a font that a small TeX has only as a bitmap.
  ['$', '\\ensuremath{\\$}'],
  ['°', '\\ensuremath{^\\circ}'],
  ['−', '\\ensuremath{-}'],
  ['"', '\\texttt{\\char34}'],
  ['`', '{\\textquoteleft}'],
  // After the end of a row, these would be read as its options.
  ...named('[[ ]] **', (sign) => `{${sign}}`),
]);

const accents = new Map([
  ...named(
    '\u0300` \u0301\' \u0302^ \u0303~ \u0304= \u0306u \u0307. \u0308" \u030ar \u030bH \u030cv \u0323d \u0327c',
    (name) => `\\${name}`,
  ),
  ['\u0328', '\\UseTextAccent{T1}{\\k}'],
]);

function spelled(letter: string): string | undefined {
  if (signs.has(letter) || letter <= '~') return signs.get(letter) ?? letter;
  const [base = '', mark = '', ...more] = letter.normalize('NFD');
  const accent = accents.get(mark);
  return accent && base <= 'z' && !more.length ? `{${accent}{${base}}}` : undefined;
}

/** The characters that only XeLaTeX or LuaLaTeX can print, given a font that has them. */
export const beyondPdfLatex = (text: string): string[] =>
  [...new Set(tidy(text))].filter((letter) => !spelled(letter));

const byEngine = (letter: string): string => `{\\ifdefined\\Umathcode ${letter}\\else?\\fi}`;

const escaped = (text: string): string =>
  [...text]
    .map((letter) => spelled(letter) ?? byEngine(letter))
    .join('')
    .replace(/([-',])(?=\1)/g, '$1{}');

export const latex = (text: string): string => escaped(tidy(text));

/** Each paper is cited where the caption names it. */
export function citingCaption({ sources }: Figure, caption: string): string {
  return sources.reduce((text, { id }) => {
    const name = latex(paperNames[id]);
    return text.replace(name, () => `${name}~\\cite{${id}}`);
  }, latex(caption));
}
