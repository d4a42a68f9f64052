// Lists with commas: of declared names, of connections, and of the targets of an assignment.
import type { Connection, Declaration } from './syntax';
import { after, inside, isName, seek, selectsAt, split, type Token } from './tokens';

/** A name with no type before it has that of the name before. `end` follows the list. */
export function declarationsIn(tokens: Token[], end?: Token): Declaration[] {
  const found: Declaration[] = [];
  let [type, next]: [Token[], number] = [[], -1];
  for (const part of split(tokens)) {
    next += part.length + 1;
    const equals = seek(part, ['=']);
    let at = -1;
    for (let index = 0; index < equals; index = after(part, index)) {
      if (isName(part[index])) at = index;
    }
    const name = part[at];
    if (!name) continue;
    if (at) type = part.slice(0, at);
    const unpacked = selectsAt(part, at + 1);
    found.push({ name, type, unpacked, value: part.slice(equals), end: tokens[next] ?? end });
  }
  return found;
}

export const connectionsIn = (tokens: Token[]): Connection[] =>
  split(tokens).map((part) => {
    const [dot, name, bracket] = part;
    if (dot?.text !== '.' || !name) return { value: part };
    return { name: name.text, value: bracket ? inside(part, 2) : [name] };
  });

/** Each starts with a name, as in `x[3:0]`. Braces may hold several. */
export function targetsIn(tokens: Token[]): Token[][] {
  if (tokens[0]?.text === '{') return split(inside(tokens, 0)).flatMap(targetsIn);
  return isName(tokens[0]) ? [tokens] : [];
}

/** The members of an enum, if the type spells one out. */
export function membersOf(type: Token[]): Declaration[] {
  const isEnum = type.some(({ text }) => text === 'enum');
  return isEnum ? declarationsIn(inside(type, seek(type, ['{']))) : [];
}
