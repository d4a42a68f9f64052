// What each name in an instance's source stands for.
import type { Signal, SignalTable } from '../../../engine/signals';
import { evaluate } from './constants';
import type { Instance, Loop, Outlines, Scope } from './elaborate';
import type { Mention } from './outline';
import type { Token } from './tokens';

export type Meaning =
  | { is: 'signal'; signal: Signal; driven: boolean }
  /** The word of a memory that another signal addresses, or where it is declared, the selected word. */
  | { is: 'word'; memory: string; address?: Signal }
  | { is: 'constant'; value: number }
  | { is: 'instance'; instance: Instance }
  | { is: 'loop'; loop: Loop };

const scopesOut = (scope?: Scope): Scope[] => (scope ? [scope, ...scopesOut(scope.outer)] : []);

function resolve(
  { steps, driven }: Mention,
  scope: Scope,
  signals: SignalTable,
  files: Outlines,
): [Token, Meaning] | undefined {
  const prefixes = scopesOut(scope).map(({ prefix }) => prefix);
  const named = (name?: string): Signal | undefined =>
    prefixes.map((prefix) => signals.get(prefix + name)).find(Boolean);

  let path = '';
  for (const { token, index } of steps) {
    const value = path ? undefined : scope.constants.get(token.text);
    if (value !== undefined)
      return Number.isNaN(value) ? undefined : [token, { is: 'constant', value }];
    path += token.text;
    const indexed = index ? `${path}[${evaluate(index, scope.constants, files)}]` : path;
    const signal = named(path) ?? named(indexed);
    if (signal) return [token, { is: 'signal', signal, driven }];
    const memory = named(`${path}[0]`)?.name.slice(0, -'[0]'.length);
    const address = index?.length === 1 ? named(index[0]?.text) : undefined;
    if (memory) return [token, { is: 'word', memory, address }];
    path = `${indexed}.`;
  }
  return undefined;
}

export function meaningsOf(
  instance: Instance,
  signals: SignalTable,
  files: Outlines,
): Map<Token, Meaning> {
  const meanings = new Map<Token, Meaning>();
  const declared = new Set<string>();
  for (const [mention, block] of instance.outline.mentions) {
    const scope = instance.scopes.get(block);
    const found = scope?.built && resolve(mention, scope, signals, files);
    if (!found) continue;
    const [token, meaning] = found;
    if (meaning.is === 'word') {
      // After its declaration, a memory without a plain address has no word to show.
      if (declared.has(meaning.memory) && !meaning.address) continue;
      declared.add(meaning.memory);
    }
    meanings.set(token, meaning);
  }
  for (const [token, inner] of instance.inner)
    meanings.set(token, { is: 'instance', instance: inner });
  for (const [{ loop, label }, { built, loops }] of instance.scopes) {
    const own = loops.at(-1);
    if (loop && label && built && own) meanings.set(label, { is: 'loop', loop: own });
  }
  return meanings;
}
