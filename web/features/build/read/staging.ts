// The files as Yosys gets them. Settings go into their text, so that none is ever part of a command.
import { group, sort } from 'd3-array';
import { baseName } from '../../../lib/paths';
import type { Files } from '../../../synthesis/tool/yosys';
import type { Library } from './library';
import type { Needs } from './needs';
import { diskName } from './places';
import type { Override, Settings } from './settings';
import { directiveOf } from './text/preprocess';
import type { Unit } from './text/syntax';
import { after, isString, type Source, textOf, type Token } from './text/tokens';

export interface Staged {
  files: Files;
  /** Those to read, in their order. */
  names: string[];
}

/** No file of a project has a percent sign and a letter past f in its name. */
export const definesFile = '%settings.svh';

interface Edit {
  source: Source;
  from: number;
  to: number;
  text: string;
}

const replacing = ({ source, at, text: old }: Token, text: string): Edit => ({
  ...{ source, from: at, to: at + old.length },
  text: text.padEnd(old.length),
});

const steers = ({ text }: Token): boolean =>
  /^`(define|undef|ifn?def|elsif|else|endif)\b/.test(text);

/** Directives stay, as the rest of the file may depend on them. */
const blanked = (tokens: Token[]): Edit[] =>
  tokens.filter((token) => !steers(token)).map((token) => replacing(token, ''));

function blanking({ keyword: { source, at }, tokens }: Unit): Edit[] {
  const last = tokens.findLast((token) => token.source === source)?.at ?? at;
  return blanked(source.tokens.filter((token) => token.at >= at && token.at <= last));
}

const simulatorTasks =
  /^\$(finish|stop|dump\w+|timeformat|f?(display|write|monitor|strobe)[bho]?|fclose|fflush)$/;

/** They are no hardware, and each front end refuses some of them. Their semicolons stay. */
const silencing = ({ tokens }: Source): Edit[] =>
  tokens.flatMap(({ text }, index) => {
    if (!simulatorTasks.test(text)) return [];
    const end = tokens[index + 1]?.text === '(' ? after(tokens, index + 1) : index + 1;
    return tokens[end]?.text === ';' ? blanked(tokens.slice(index, end)) : [];
  });

/** In `always_comb`, slang makes a loop of a missing branch. The author should hear of a latch. */
const latching = ({ tokens }: Source): Edit[] =>
  tokens.filter(({ text }) => text === 'always_comb').map((token) => replacing(token, 'always @*'));

function overriding({ parameter: { value, end }, tokens }: Override): Edit[] {
  const { source, at } = value[0] ?? end ?? {};
  if (!end || source !== end.source || at === undefined) return [];
  // An escaped name needs the space after it.
  return [{ source, from: at, to: end.at, text: `= ${textOf(tokens)} ` }];
}

/** Lines keep their numbers. Of two edits that overlap, the first counts. */
function edited({ text }: Source, edits: Edit[]): string {
  let [result, done] = ['', 0];
  for (const edit of sort(edits, ({ from }) => from)) {
    if (edit.from < done) continue;
    const breaks = text.slice(edit.from, edit.to).replace(/[^\n]/g, '');
    result += text.slice(done, edit.from) + edit.text + breaks;
    done = edit.to;
  }
  // One file's choice must not hold for the next, as their order is ours.
  const reset = text.includes('`default_nettype') ? '\n`default_nettype wire' : '';
  return `${result}${text.slice(done)}${reset}\n`;
}

export function staged(library: Library, needs: Needs, { defines, overrides }: Settings): Staged {
  const startOf = ({ keyword: { source, at } }: Unit): string => `${at} ${source.path}`;
  const wanted = new Set([...needs.units.values()].map(({ unit }) => startOf(unit)));
  const unwanted = needs.roots
    .flatMap(({ units }) => units)
    .filter((unit) => !wanted.has(startOf(unit)));

  const namedByMacros = new Map(needs.roots.flatMap(({ stream }) => [...stream.namedByMacros]));
  const paths = needs.sources.flatMap((source) =>
    source.tokens.flatMap((token, index) => {
      if (token.text.startsWith('`include')) {
        const file = namedByMacros.get(token) ?? library.include(directiveOf(token)[1], source);
        return file ? replacing(token, `\`include "/${diskName(file.path)}"`) : [];
      }
      // A string in braces is only a part of a path.
      const isWhole = isString(token) && source.tokens[index + 1]?.text !== '}';
      const path = isWhole && library.pathFor(token.text.slice(1, -1), source);
      return path && needs.data.has(path) ? replacing(token, `"/${diskName(path)}"`) : [];
    }),
  );
  const edits = group(
    [
      ...overrides.flatMap(overriding),
      ...unwanted.flatMap(blanking),
      ...needs.sources.flatMap(silencing),
      ...needs.sources.flatMap(latching),
      ...paths,
    ],
    ({ source }) => source,
  );

  const data = [...needs.data].flatMap((path) =>
    [baseName(path), path].map((name) => [diskName(name), library.files[path] ?? '']),
  );
  const code = needs.sources.map((source) => [
    diskName(source.path),
    edited(source, edits.get(source) ?? []),
  ]);
  // The empty line ends a value whose last character is a backslash.
  const macros = defines.map(([name, value]) => `\`define ${name} ${value}\n\n`).join('');
  return {
    files: Object.fromEntries([...data, ...code, [definesFile, macros]]),
    names: [definesFile, ...needs.roots.map(({ source }) => diskName(source.path))],
  };
}
