// Where the built signals stand in the text, for Simulate's Source pane.
import type { Place, Scope, SourceMap, Span, Use } from '../../../engine/sourceMap';
import { drivesIn } from './drivers';
import type { Needs } from './needs';
import { type BuiltScope, homeOf, type Scopes, signalsOf } from './scopes';
import type { Dropped } from './text/preprocess';
import { type Block, blocksIn } from './text/syntax';
import { after, inside, isName, type Source, type Token } from './text/tokens';

function placeIn({ source, at }: Token): Place {
  const { line, column } = source.placeAt(at);
  return { line, column };
}

/** A scope has places only in its module's own file, and none in those that it includes. */
function spanOf(tokens: Token[], file: Source): Span | undefined {
  const isOwn = ({ source }: Token): boolean => source === file;
  const [first, last] = [tokens.find(isOwn), tokens.findLast(isOwn)];
  return first && last && [placeIn(first), placeIn(last)];
}

const declarationsOf = ({ signals }: Block, file: Source): Scope['declarations'] =>
  Object.fromEntries(
    signals
      .filter(({ name }) => name.source === file)
      .map(({ name }) => [name.text, placeIn(name)]),
  );

/** A pattern of bits would mislead in decimal. */
function constantsOf({ block, loop, constants }: BuiltScope): Scope['constants'] {
  const counts = block.parameters.filter(({ type }) => !type.some(({ text }) => text === '['));
  const names = [...counts.map(({ name }) => name.text), ...(loop ? [loop.variable] : [])];
  const values = names.map((name) => [name, Number(constants.valueOf(name) ?? NaN)] as const);
  return Object.fromEntries(values.filter(([, value]) => Math.abs(value) < 2 ** 16));
}

/** A word of an array, or a signal in another scope such as `g_stage[i-1].x`, if one starts here. */
function useAt(tokens: Token[], index: number, scope: BuiltScope): Use | undefined {
  const [token, next] = [tokens[index] as Token, tokens[index + 1]?.text];
  if ((next !== '[' && next !== '.') || !isName(token) || tokens[index - 1]?.text === '.')
    return undefined;
  const { constants } = scope;
  const declared = signalsOf(homeOf(scope, token.text).block).get(token.text);
  if (declared) {
    if (!declared.some(({ name, unpacked }) => unpacked.length && name !== token)) return undefined;
    const select = inside(tokens, index + 1);
    const word = constants.evaluate(select);
    const use = { at: placeIn(token), signal: token.text };
    if (word !== undefined) return { ...use, signal: `${token.text}[${word}]` };
    return select.length === 1 ? { ...use, address: select[0]?.text } : undefined;
  }
  let [signal, last] = [token.text, token];
  for (let at = index + 1; ; at += 2) {
    const hasPass = tokens[at]?.text === '[';
    const pass = hasPass ? `[${constants.number(inside(tokens, at))}]` : '';
    if (hasPass) at = after(tokens, at);
    const member = tokens[at + 1];
    if (tokens[at]?.text !== '.' || !member) break;
    [signal, last] = [`${signal}${pass}.${member.text}`, member];
  }
  return last === token || signal.includes('[NaN]') ? undefined : { at: placeIn(last), signal };
}

function usesIn(scope: BuiltScope, file: Source): Use[] {
  const { block } = scope;
  const elsewhere = new Set(
    [...blocksIn(block), ...block.routines].flatMap(({ tokens }) => tokens),
  );
  const drives = drivesIn(scope)
    .map(({ target }) => target)
    .filter(([name]) => name?.source === file);
  const driven = new Set(drives.map(([name]) => name));
  return [
    ...drives.map((target) => {
      const name = target[0] as Token;
      return {
        ...(useAt(target, 0, scope) ?? { at: placeIn(name), signal: name.text }),
        drives: true,
      };
    }),
    ...block.tokens.flatMap((token, index) =>
      token.source !== file || elsewhere.has(token) || driven.has(token)
        ? []
        : (useAt(block.tokens, index, scope) ?? []),
    ),
  ].sort(({ at: a }, { at: b }) => a.line - b.line || a.column - b.column);
}

export function sourceMapOf({ top, packages }: Scopes, { units }: Needs): SourceMap {
  function droppedIn({ unit }: BuiltScope, file: Source): Token[][] {
    const [first, last] = [unit?.keyword.at ?? 0, unit?.tokens.at(-1)?.at ?? 0];
    const isInside = ({ from }: Dropped): boolean =>
      from.source === file && from.at > first && from.at < last;
    const dropped = (unit && units.get(unit.name)?.root.stream.dropped) ?? [];
    return dropped
      .filter(isInside)
      .map(({ from, to }) => file.tokens.filter(({ at }) => at > from.at && at < to.at));
  }

  function scopeOf(scope: BuiltScope, outerFile: Source): Scope[] {
    const { block, name, pass, unit, instance, loop } = scope;
    const file = unit?.keyword.source ?? outerFile;
    const span = spanOf(block.tokens, file);
    if (!span) return [];
    const namedBy = instance?.module ?? (loop && (block.label ?? loop.keyword));
    // A function's own variables hide the module's signals of the same names.
    const routines = block.routines.flatMap((routine): Scope[] => {
      const own = spanOf(routine.tokens, file);
      const empty = { leftOut: [], constants: {}, uses: [], inner: [] };
      return own
        ? [{ ...empty, name: routine.name, span: own, declarations: declarationsOf(routine, file) }]
        : [];
    });
    return [
      {
        ...{ name, pass, span },
        module: unit && { name: unit.name, file: file.path },
        namedAt: namedBy?.source === outerFile ? placeIn(namedBy) : undefined,
        leftOut: [...scope.unbuilt.map(({ tokens }) => tokens), ...droppedIn(scope, file)]
          .map((tokens) => spanOf(tokens, file))
          .filter((each) => each !== undefined),
        constants: constantsOf(scope),
        declarations: declarationsOf(block, file),
        uses: usesIn(scope, file),
        inner: [...scope.inner.flatMap((inner) => scopeOf(inner, file)), ...routines],
      },
    ];
  }

  return [top, ...packages].flatMap((scope) =>
    scopeOf(scope, (scope.block.tokens[0] as Token).source),
  );
}
