// An S-box that is written as gates costs a processor one instruction for each. In the bulk build,
// Verilator instead fills a table from the RTL's own function, and looks its values up.
import { readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { sum } from 'd3-array';

/** Part of the hash of each core with such a table. Raise it when the same RTL would be rewritten differently. */
export const lookUpVersion = 1;

const mostInputBits = 10;

const bitsOf = (declaration: string): number =>
  Number(/\[(\d+):0\]/.exec(declaration)?.[1] ?? 0) + 1;

/** The text of a file, in which any function of this name reads a table of its own values. */
function withLookUp(code: string, name: string): string {
  const definition = new RegExp(
    String.raw`function automatic (logic[^(;]*) ${name}\(([^)]*)\);[^]*?endfunction`,
  );
  return code.replace(definition, (whole, type: string, list: string) => {
    const inputs = list.split(',').map((input) => input.trim());
    const names = inputs.map((input) => input.split(/\s/).at(-1)).join(', ');
    const [inputBits, bits] = [sum(inputs, bitsOf), bitsOf(type)];
    if (inputBits > mostInputBits) throw new Error(`${name} has too many inputs for a table.`);
    const table = `logic [${bits * 2 ** inputBits - 1}:0]`;
    return `${whole.replace(new RegExp(String.raw`\b${name}\b`, 'g'), `${name}_gates`)}
      function automatic ${table} ${name}_values();
        ${inputs.map((input) => `${input.replace('input ', '')};`).join(' ')}
        for (int i = 0; i < ${2 ** inputBits}; i++) begin
          {${names}} = ${inputBits}'(i);
          ${name}_values[${bits}*i+:${bits}] = ${name}_gates(${names});
        end
      endfunction
      localparam ${table} ${name}_table = ${name}_values();
      function automatic ${type} ${name}(${list});
        ${name} = ${name}_table[${bits}*{${names}}+:${bits}];
      endfunction`;
  });
}

/** The paths of a design's files, of which those that define the function are rewritten into a folder. */
export function copyWithLookUp(paths: string[], name: string, folder: string): string[] {
  const copies = paths.map((path) => {
    const code = readFileSync(path, 'utf8');
    const [rewritten, copy] = [withLookUp(code, name), join(folder, basename(path))];
    if (rewritten === code) return path;
    writeFileSync(copy, rewritten);
    return copy;
  });
  if (copies.every((copy) => paths.includes(copy)))
    throw new Error(`The RTL has no function ${name}.`);
  return copies;
}
