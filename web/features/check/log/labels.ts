// What the words before a number say that it is.
import type { Kind } from '../../../ciphers/cipher';
import type { Cell } from './cells';

/** The first that fits counts. Those marked are only so outside a round: inside one they are states or its key. */
const roles = [
  ['expected', /(?<!un)expect|\bexp\b|want|\bref|(?<!in)correct|golden|should/],
  ['roundKey', /\b(round ?keys?|sub ?keys?|[rs]k|k sch|schedule|expanded)\b/],
  ['state', /\b(after|before) /],
  ['key', /(key|\bm?k)( (in|i|is|hex|reg))?$/],
  ['decrypted', /decrypted|decryption result|recovered/],
  ['plaintext', /plain ?(text)?|\b(pt|msg|message)\b/],
  ['ciphertext', /cipher ?(text|$)|\bct\b|encrypted/],
  ['output', /\b(d?out|output|result|got|actual|final)\b/],
  ['input', /\b(d?in|input|block|initial)( \w+)?$/],
  [
    'state',
    /\b(state|x|y|left|right|s ?box|sub ?(bytes?|cells?|columns?)?|perm\w*|p ?layer|shift ?(rows?)?|mix ?(col\w*)?)( (q|r|reg))?$/,
  ],
] as const;

export type Role = (typeof roles)[number][0];

const inRound: Partial<Record<Role, Role>> = { key: 'roundKey', input: 'state', output: 'state' };

export function roleOf({ label, round }: Pick<Cell, 'label' | 'round'>): Role | undefined {
  const role = roles.find(([, pattern]) => pattern.test(label))?.[0];
  if (round === undefined) return role;
  return role ? (inRound[role] ?? role) : /(^|round|rnd)$/.test(label) ? 'state' : undefined;
}

const inputKinds: Partial<Record<Role, Kind>> = { key: 'key', plaintext: 'block', input: 'block' };

/** The inputs that have a line of their own, whether or not a number follows the label. */
export const inputsNamedIn = (text: string): Kind[] =>
  [...text.toLowerCase().matchAll(/^([^:=\n]{1,60})[:=]/gm)].flatMap(([, label = '']) => {
    const role = roleOf({ label: label.trim() });
    return (role && inputKinds[role]) ?? [];
  });

const rightHalves = new Map([
  ['x', 'y'],
  ['l', 'r'],
  ['left', 'right'],
  ['hi', 'lo'],
  ['high', 'low'],
]);

/** "y q" for "round x q": how the label of the other half ends, if this is that of a left half. */
export function rightHalfOf(label: string): string | undefined {
  const words = label.split(' ');
  const place = words.findLastIndex((word) => rightHalves.has(word));
  return place < 0
    ? undefined
    : [rightHalves.get(words[place] ?? ''), ...words.slice(place + 1)].join(' ');
}
