// Follows `ifdef, `include and `define, to learn what a file holds and what it needs.
import { InputError } from '../../../../lib/errors';
import { after, type Source, type Token, tokensOf } from './tokens';

export interface Macro {
  /** One that takes arguments has none here. Its calls are passed over. */
  body: Token[];
  takesArguments: boolean;
  /** Missing if the project's settings define it. */
  source?: Source;
}

/** Code that a condition leaves out, between two directives. */
export interface Dropped {
  from: Token;
  to: Token;
}

export interface Stream {
  /** With those of included files, and with plain macros replaced. */
  tokens: Token[];
  /** The files that it includes, each after those that it includes itself. */
  included: Set<Source>;
  /** Its includes that have a macro for the path, and their files. */
  namedByMacros: Map<Token, Source>;
  /** The files whose macros it relies on. */
  definers: Set<Source>;
  /** Macros that it uses and that nothing has defined. */
  undefinedMacros: Set<string>;
  /** Its calls of macros with arguments, with all the words that they could put there. */
  calls: { token: Token; words: Token[] }[];
  dropped: Dropped[];
  macros: Map<string, Macro>;
}

/** Files and macros that name each other can multiply without end. */
const [mostDepth, mostSteps, stepsToEnter] = [32, 20e6, 100];

/** The directive and the name or path after it. */
export function directiveOf({ text }: Token): [directive: string, subject: string] {
  const [, directive = '', path, name] = /^`(\w+)\s*(?:["<](.*)[">]|(\w*))/.exec(text) ?? [];
  return [directive, path ?? name ?? ''];
}

function macroOf({ text, source }: Token): Macro {
  const rest = text.replace(/^`define\s*\w*/, '').replaceAll('\\\n', '\n');
  return { body: tokensOf(rest), takesArguments: rest.startsWith('('), source };
}

interface Condition {
  /** The directive that began the branch that we are in. */
  from: Token;
  isLive: boolean;
  /** No later branch can be live. */
  isSettled: boolean;
  teaching: boolean;
}

export function preprocess(
  root: Source,
  given: Map<string, Macro>,
  find: (path: string, from: Source) => Source | undefined,
  budget: { steps: number },
): Stream {
  const macros = new Map(given);
  const stream: Stream = {
    ...{ tokens: [], included: new Set(), definers: new Set(), undefinedMacros: new Set() },
    ...{ namedByMacros: new Map(), calls: [], dropped: [], macros },
  };
  const conditions: Condition[] = [];
  const open = new Set<Source | Macro>([root]);

  function lookUp(name: string): Macro | undefined {
    const macro = macros.get(name);
    if (macro?.source) stream.definers.add(macro.source);
    return macro;
  }

  /** The string that a macro stands for, perhaps through others. */
  function pathIn(text: string, depth = 0): string {
    if (!text.startsWith('`')) return text.slice(1, -1);
    const [first] = depth < mostDepth ? (lookUp(text.slice(1))?.body ?? []) : [];
    return first ? pathIn(first.text, depth + 1) : '';
  }

  function branch(token: Token, directive: string, name: string): void {
    const ended = directive.startsWith('if') ? undefined : conditions.pop();
    const { isLive: isReached = true, teaching = false } = conditions.at(-1) ?? {};
    if (ended && isReached && !ended.isLive) stream.dropped.push({ from: ended.from, to: token });
    if (directive === 'endif') return;
    const isOpen = isReached && !ended?.isSettled;
    const isLive = isOpen && (directive === 'else' || !lookUp(name) === (directive === 'ifndef'));
    conditions.push({
      ...{ from: token, isLive, isSettled: isLive || !isOpen },
      teaching: teaching || (directive === 'ifdef' && name === 'TEACH'),
    });
  }

  function enter(part: Source | Macro, tokens: Token[]): void {
    if (open.has(part) || open.size > mostDepth) return;
    open.add(part);
    walk(tokens);
    open.delete(part);
  }

  function walk(tokens: Token[]): void {
    if ((budget.steps += tokens.length + stepsToEnter) > mostSteps) {
      throw new InputError(`The includes and macros of ${root.path} make too much code to read.`);
    }
    for (let index = 0, token; (token = tokens[index]); index++) {
      const { isLive = true, teaching } = conditions.at(-1) ?? {};
      if (!token.text.startsWith('`')) {
        if (isLive) stream.tokens.push(teaching ? { ...token, teaching } : token);
        continue;
      }
      const [directive, subject] = directiveOf(token);
      if (/^(ifn?def|elsif|else|endif)$/.test(directive)) branch(token, directive, subject);
      else if (!isLive) continue;
      else if (directive === 'define') macros.set(subject, macroOf(token));
      else if (directive === 'undef') macros.delete(subject);
      else if (directive === 'include') {
        const file = find(subject || pathIn(token.text.replace(/^`include\s*/, '')), token.source);
        if (file && !subject) stream.namedByMacros.set(token, file);
        if (file) enter(file, file.tokens);
        if (file && file !== root) stream.included.add(file);
      } else {
        const macro = lookUp(directive);
        if (!macro) stream.undefinedMacros.add(directive);
        else if (macro.takesArguments) {
          const call = tokens.slice(index + 1, after(tokens, index + 1));
          stream.calls.push({ token, words: [...macro.body, ...call] });
          index += call.length;
        } else {
          const { source, at } = token;
          enter(
            macro,
            macro.body.map(({ text }) => ({ text, source, at })),
          );
        }
      }
    }
  }

  walk(root.tokens);
  return stream;
}
