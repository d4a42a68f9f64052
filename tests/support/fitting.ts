import { readFileSync } from 'node:fs';
import { modelOf } from '../../web/ciphers/models';
import { fitsOf } from '../../web/features/build/protocol/fits';
import { sampleBits } from '../../web/features/build/protocol/samples';
import { runTrains } from '../../web/features/build/protocol/trial';
import { readProject } from '../../web/features/build/read/read';
import { nodeYosys } from '../../web/synthesis/tool/node';

const yosys = nodeYosys();

/** `fit(changes)` fits the same netlist with another cipher or protocol. */
export async function readCore(parts) {
  const project = { name: 'core', parameters: {}, defines: {}, ...parts };
  const { rtl, problems } = await readProject(yosys, project);
  if (!rtl) throw new Error(JSON.stringify(problems));
  return { project, rtl, fit: (changes = {}) => fitsOf(rtl, { ...project, ...changes }) };
}

/** Blocks that discovery has not seen, back to back, with changes of key and direction. */
export function runFit(fit, fillRoms?) {
  const cipher = modelOf(fit.cipher);
  const keys = fit.ports.keyLifetime === 'fixed' ? [0, 0, 0] : [0, 0, 0, 1, 2, 2];
  const train = keys.map((key, index) => ({
    key: fit.fixedKey ?? sampleBits(cipher.keyBits, 10 + key),
    block: sampleBits(cipher.blockBits, 20 + index),
    decrypt: Boolean(fit.onlyDecrypts) || (fit.decrypts && index % 3 === 2),
  }));
  const [outcomes] = runTrains({ ...fit, cipher, fillRoms, withMasks: true }, [train]);
  const rights = train.map(
    ({ key, block, decrypt }, index) =>
      outcomes[index]?.result === cipher.crypt(key, block, decrypt),
  );
  const [first, second] = outcomes;
  return {
    rights,
    right: rights.every(Boolean),
    finished: outcomes.length,
    latency: first && first.lastOut - first.firstIn,
    interval: second && second.firstIn - first.firstIn,
  };
}

const files = { 'protocols.sv': readFileSync('tests/fixtures/hdl/protocols.sv', 'utf8') };
const cores = new Map();
/** A top of tests/fixtures/hdl/protocols.sv, or the masked core. */
export function fixtureCore(top, defines = {}) {
  const name = top + JSON.stringify(defines);
  if (!cores.has(name))
    cores.set(name, readCore({ files: top === 'simon32_dom' ? maskedFiles : files, top, defines }));
  return cores.get(name);
}

const maskedFiles = Object.fromEntries(
  ['simon32_dom.sv', 'other_ports.sv'].map((name) => [
    name,
    readFileSync(`tests/fixtures/masked/${name}`, 'utf8'),
  ]),
);
export const maskedProtocol = readFileSync('tests/fixtures/masked/simon32_dom.protocol', 'utf8');

/** A top of tests/fixtures/masked/, with one of its macros. */
export const maskedProject = (top, macro?, protocol?) => ({
  ...{ name: top, files: maskedFiles, top, parameters: {}, protocol },
  defines: macro ? { [macro]: '' } : {},
});

export const firstFit = async (top, changes?) => (await fixtureCore(top)).fit(changes).fits[0];
