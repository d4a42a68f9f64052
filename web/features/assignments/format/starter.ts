// The starter files of an assignment, and what their text says about modules and ports.
import { type Block, LineError } from '../../../lib/markdownFile';
import { quoted } from '../../../lib/text';
import { isHidden, isMemory, isVerilog, plainPath } from '../../build/projects/paths';
import { Constants } from '../../build/read/text/constants';
import { parse } from '../../build/read/text/parser';
import { directionOf } from '../../build/read/text/syntax';
import { tokensOf } from '../../build/read/text/tokens';

/** A fenced block, with the words that follow its kind. */
export type Fence = Block & { type: 'code'; label: string };

export interface Signal {
  name: string;
  /** Missing if it is no port. */
  direction?: string;
  /** NaN if only a build could tell. */
  width: number;
}

/** The signals of each module. */
export type Modules = Map<string, Signal[]>;

export function modulesIn(texts: string[]): Modules {
  const units = texts.flatMap((text) => parse(tokensOf(text)).units);
  return new Map(
    units.map((unit) => {
      const constants = new Constants(unit, []);
      const signals = unit.signals.map((signal) => ({
        name: signal.name.text,
        direction: directionOf(signal),
        width: constants.widthOf(signal),
      }));
      return [unit.name, signals];
    }),
  );
}

export function readStarter(fences: Fence[]): Record<string, string> {
  const files: Record<string, string> = {};
  for (const { label: path, text, line } of fences) {
    if (!isVerilog(path) && !isMemory(path))
      throw new LineError(
        line,
        'Name the file after "starter", with .v, .sv, .vh, .svh, .mem or .hex at its end.',
      );
    if (path !== plainPath(path) || path.split('/').some(isHidden))
      throw new LineError(line, `${quoted(path)} is not a plain path, such as rtl/core.sv.`);
    if (Object.keys(files).some((other) => other.toLowerCase() === path.toLowerCase()))
      throw new LineError(line, `There is a starter file ${quoted(path)} already.`);
    files[path] = `${text}\n`;
  }
  return files;
}
