// From a project to its netlist.
import { withoutComments } from '../../../designs/sources';
import { FlawError } from '../../../netlist/flaw';
import { circuitOf } from '../../../netlist/lower';
import { onlyModule } from '../../../netlist/yosys';
import type { Yosys } from '../../../synthesis/tool/yosys';
import type { Project } from '../project';
import type { Reading } from '../stages';

const flags =
  '-j 1 --single-unit --ignore-timing --ignore-assertions --allow-use-before-declare --compat vcs';

export async function readProject(
  yosys: Yosys,
  project: Project,
  signal?: AbortSignal,
): Promise<Reading> {
  const used = Object.keys(project.files).filter((path) => /^\w[\w./]*\.s?v$/.test(path));
  const code = used.map((path) => withoutComments(project.files[path] ?? '')).join(' ');
  const mentions = (name: string): number => code.split(new RegExp(`\\b${name} [\\w#]`)).length;
  const tops = [...code.matchAll(/\bmodule (\w+)/g)]
    .map(([, name = '']) => name)
    .sort((a, b) => mentions(a) - mentions(b));
  const failed = (message: string): Reading => ({
    tops,
    problems: [{ severity: 'error', message }],
  });
  const top = tops.find((name) => name === (project.top ?? name));
  if (!top) return failed('There is no such module.');
  const defines = Object.entries(project.defines).map((define) => `\`define ${define.join(' ')}\n`);
  const files = { ...project.files, 'defines.svh': defines.join('') };
  const commands = [`read_slang ${flags} --top ${top} defines.svh ${used.join(' ')}`];
  const script = [
    // The schematic needs each instance's $scopeinfo, its ports, and its path in its cells' names.
    `${commands[0]} --keep-hierarchy`,
    'setattr -set direction "input" i:*',
    'setattr -set direction "output" o:*',
    'setattr -set register 1 t:$*dff* %co1:+[Q] w:* %i',
    'flatten',
    'setattr -set keep 1 w:* w:$* %d',
    'opt_clean',
    'write_json words.json',
  ].join('\n');
  const result = await yosys({ script, files, seconds: 30, signal });
  if (result.end !== 'done') return failed(/error: (.*)/i.exec(result.log)?.[1] ?? result.end);
  const words = onlyModule(JSON.parse(new TextDecoder().decode(result.files['words.json'])));
  try {
    const rtl = { top, used, words, parameters: {}, input: { files, commands }, sourceMap: [] };
    return {
      tops,
      problems: [],
      rtl: { ...rtl, circuit: circuitOf(words), driverOf: () => undefined },
    };
  } catch (error) {
    if (error instanceof FlawError) return failed(error.message);
    throw error;
  }
}
