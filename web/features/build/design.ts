// A user's core as a design like the catalogue's.
import { cipherTitle, factsOf } from '../../ciphers/cipher';
import { builtPrefix, type Design } from '../../designs/design';
import type { Circuit } from '../../netlist/circuit';
import { packCircuit } from '../../netlist/packed';
import type { Project } from './project';
import type { Fit, Rtl } from './stages';

/** No id of the catalogue starts so. */
export function designIdOf({ name }: Pick<Project, 'name'>): string {
  const words = name
    .normalize('NFKD')
    .toLowerCase()
    .match(/[a-z\d_]+/g) ?? ['core'];
  const plain = words.join('-');
  return (plain.startsWith(builtPrefix) ? plain : builtPrefix + plain).slice(0, 60);
}

/** It stands beside the name of the cipher, which it should not repeat. */
function titleOf({ name }: Project, { top }: Rtl, { cipher }: Fit): string {
  const title = cipherTitle(cipher);
  return name === title ? top : name.replace(`${title}, `, '') || top;
}

/** All but its core. */
export function draftDesign(project: Project, rtl: Rtl, fit: Fit, atMost: number): Design {
  const numbers = Object.entries(rtl.parameters).filter(([, value]) => /^-?\d{1,15}$/.test(value));
  return {
    id: designIdOf(project),
    cipher: factsOf(fit.cipher),
    architecture: titleOf(project, rtl, fit),
    summary: `Your own ${cipherTitle(fit.cipher)} core, with the top module ${rtl.top}.`,
    decrypts: fit.decrypts,
    cycles: { atMost },
    top: rtl.top,
    files: Object.fromEntries(rtl.used.map((path) => [path, project.files[path] ?? ''])),
    built: {
      clock: rtl.circuit.clock,
      adapted: fit.adapted,
      defines: project.defines,
      overrides: project.parameters,
      onlyDecrypts: fit.onlyDecrypts,
    },
    parameters: Object.fromEntries(numbers.map(([name, value]) => [name, Number(value)])),
    ports: fit.ports,
    keysInRom: fit.keysInRom,
    programmable: fit.programmable,
  };
}

export const withCircuit = (design: Design, circuit: Circuit): Design => ({
  ...design,
  core: { kind: 'gates', circuit: packCircuit(circuit) },
});

const jsonBlob = (value: unknown): Blob => new Blob([JSON.stringify(value)]);

export const withSource = (design: Design, { sourceMap, words }: Rtl): Design => ({
  ...design,
  built: design.built && {
    ...design.built,
    sourceMap: jsonBlob(sourceMap),
    words: jsonBlob(words),
  },
});
