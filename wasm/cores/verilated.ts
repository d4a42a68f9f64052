// Reads what Verilator 5.052 generates. wasm/harness/lean_core.h is its counterpart in C++.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import type { Design } from '../../web/designs/design';
import type { Build } from '../../web/engine/machine';
import {
  type Description,
  traitLetters,
  type Traits,
  type Variable,
} from '../../web/engine/verilated/description';
import { countedBits, type Nets } from './nets';
import { StageRoller } from './stages';
import { memberName, rewriteBodies } from './statements';
import { skipWhileSteady } from './steady';
import type { VariableFacts, Variables } from './variables';
import { orderXors } from './xorOrder';

/** Lines of Verilator's configuration. A loader must be able to fill a ROM in both builds. */
export function writableRoms({ byPath }: Variables): string {
  const roms = [...byPath.values()].filter(({ kind }) => kind === 'rom');
  const lines = roms.map(({ module, name }) => `public_flat_rw -module "${module}" -var "${name}"`);
  return [...new Set(lines), ''].join('\n');
}

const lettersOf = (traits: Traits): string =>
  Object.entries(traitLetters)
    .filter(([, trait]) => isDeepStrictEqual({ ...traits, ...trait }, traits))
    .map(([letter]) => letter)
    .join('');

interface Field {
  member: string;
  /** Below the top module. */
  path: string;
  bits: number;
  depth: number;
}

/** The members of a model's struct that are variables of the RTL. */
function fieldsOf(header: string, top: string): Field[] {
  if (header.includes('VlUnpacked<VlUnpacked')) {
    throw new Error('Unpacked arrays may have only one dimension.');
  }
  const declaration = new RegExp(
    String.raw`/\*(\d+):(\d+)\*/(?:, (\d+)>)? (${top}__DOT__\w+);`,
    'g',
  );
  return [...header.matchAll(declaration)]
    .map(([, high, low, depth, member = '']) => ({
      member,
      path: member
        .slice(`${top}__DOT__`.length)
        .replaceAll('__BRA__', '[')
        .replaceAll('__KET__', ']')
        .replaceAll('__DOT__', '.'),
      bits: Number(high) - Number(low) + 1,
      depth: Number(depth ?? 0),
    }))
    .filter(({ path }) => !/__V|\bunnamedblk/.test(path))
    .sort((a, b) => a.path.localeCompare(b.path, 'en', { numeric: true }));
}

const rootOf = (build: Build): string => `V${build}___024root`;

const logicFiles = (folder: string, build: Build): string[] =>
  readdirSync(folder)
    .filter((file) =>
      new RegExp(`^(${rootOf(build)}|V${build}__ConstPool)__\\d+(__Slow)?\\.cpp$`).test(file),
    )
    .sort();

/** Rewrites the bulk build's files as the design asks. */
export function tuneBulk(folder: string, design: Design): void {
  const { top, steadyRegister, stageLoop, longChain } = design;
  const rewrite = (change: (source: string) => string): void => {
    for (const path of logicFiles(folder, 'bulk').map((file) => join(folder, file))) {
      writeFileSync(path, change(readFileSync(path, 'utf8')));
    }
  };
  if (steadyRegister) {
    const member = memberName(`${top}.${steadyRegister}`);
    rewrite((source) =>
      rewriteBodies(source, 'nba_sequent', (body) => skipWhileSteady(body, member)),
    );
  }
  if (longChain) rewrite((source) => rewriteBodies(source, 'ico_comb', orderXors));
  if (stageLoop) {
    const header = join(folder, `${rootOf('bulk')}.h`);
    const roller = new StageRoller(readFileSync(header, 'utf8'), `${top}.${stageLoop}`);
    writeFileSync(header, roller.arrayHeader);
    rewrite((source) => roller.rewrite(source));
  }
}

/** C++ that brings in one build's model, and describes its signals for web/engine/verilated/description.ts. */
export function modelSource(
  folder: string,
  build: Build,
  top: string,
  { byPath, fallingEdges }: Variables,
  nets: Nets,
  sourceHash: string,
): string {
  const root = rootOf(build);
  const read = (file: string): string => readFileSync(join(folder, file), 'utf8');
  const logic = logicFiles(folder, build);
  if (logic.some((file) => read(file).includes('vlSymsp->TOP'))) {
    throw new Error('The model keeps state outside its root struct, such as a package variable.');
  }

  const scopes = new Map<string, (Field & VariableFacts)[]>();
  for (const field of fieldsOf(read(`${root}.h`), top)) {
    // A genvar is a member too, but no variable.
    const facts = byPath.get(field.path);
    if (!facts || (build === 'bulk' && facts.kind !== 'rom')) continue;
    const scope = field.path.slice(0, -facts.name.length);
    scopes.set(scope, [...(scopes.get(scope) ?? []), { ...field, ...facts }]);
  }

  const variable = (field: Field & VariableFacts): Variable => {
    const { name, bits, depth, states } = field;
    if (states) return [name, bits, lettersOf(field), depth, states];
    return depth ? [name, bits, lettersOf(field), depth] : [name, bits, lettersOf(field)];
  };
  const lists = [...scopes.values()].map((members) => JSON.stringify(members.map(variable)));
  const distinct = [...new Set(lists)];
  const fields = [...scopes.values()].flat();
  const named = fields.map((field) => ({ ...field, name: field.path }));
  const counted = countedBits(nets, named).map((mask, index) => {
    if (mask === BigInt.asUintN(fields[index]?.bits ?? 0, -1n)) return '*';
    return mask ? mask.toString(16) : '';
  });
  const description: Description = {
    sourceHash,
    fallingEdges,
    flipFlops: nets.flipFlops,
    counted: counted.join(),
    variableLists: distinct.map((list) => JSON.parse(list) as Variable[]),
    scopes: [...scopes.keys()].map((scope, index) => [scope, distinct.indexOf(lists[index] ?? '')]),
  };
  const offsets = fields.map(({ member }) => `offsetof(${root}, ${member}),`);

  return [
    '#undef VL_PCH_INCLUDED',
    ...logic.map((file) => `#include "${file}"`),
    `const uint32_t ${build}Offsets[] = {${offsets.join('\n')} 0};`,
    `const char ${build}Description[] = R"json(${JSON.stringify(description)})json";`,
  ].join('\n');
}
