import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { build } from 'vite';
import { buildCore } from '../../wasm/cores/build';
import { repository } from '../../wasm/tools';
import { parallelPorts } from '../../web/designs/design';
import { designById } from '../../web/designs/registry';
import { readProject } from '../../web/features/build/read/read';
import { storeCircuit } from '../../web/netlist/stored';
import { nodeYosys } from '../../web/synthesis/tool/node';

const folder = join(repository, 'tests/fixtures/plain');
const source = await readFile(join(folder, 'plain_speck.sv'), 'utf8');
const { cipher } = designById('speck32_64-iterated');

/** A design with no probes, view, paper or stored results. */
export const plainSpeck = (cyclesPerRound) => ({
  id: 'plain',
  core: { kind: 'verilated', file: `own/plain${cyclesPerRound}.wasm` },
  cipher,
  architecture: 'A stranger’s core',
  summary: 'It has no probes.',
  decrypts: false,
  cycles: { atMost: 22 * cyclesPerRound + 1 },
  top: 'plain_speck',
  files: { 'plain_speck.sv': source },
  parameters: { CyclesPerRound: cyclesPerRound },
  ports: parallelPorts(cipher, 'resent'),
});

/** Its circuit, on which the Lab runs, as the site would store it. */
export async function gatesOf({ id, top, files, parameters }) {
  const settings = { parameters: { CyclesPerRound: String(parameters.CyclesPerRound) } };
  const { rtl } = await readProject(nodeYosys(), { name: id, top, files, ...settings });
  return Buffer.from(storeCircuit(rtl.circuit, id));
}

/**
 * The production build in `root`/site and `root`/cli, with the cores of these designs. The site has
 * one more entry, registry.js, and the command adds the first design before it starts.
 */
export async function buildAddingSite(root, designs) {
  const registry = join(repository, 'web/designs/registry.ts');
  const entry = {
    name: 'registry-entry',
    buildStart() {
      const chunk = { id: registry, fileName: 'registry.js', preserveSignature: 'strict' };
      this.emitFile({ type: 'chunk', ...chunk });
    },
  };
  const into = (name) => ({ outDir: join(root, name), emptyOutDir: true });
  await build({ root: repository, plugins: [entry], build: into('site') });
  await mkdir(join(root, 'site/own'));
  for (const design of designs) {
    await writeFile(join(root, 'site', design.core.file), await buildCore(design, folder));
  }

  const input = join(root, 'roundscope.js');
  const facts = JSON.stringify({ ...designs[0], cipher: undefined });
  await writeFile(
    join(root, 'add.js'),
    `import { addDesign, designById } from ${JSON.stringify(registry)};
    addDesign({ ...${facts}, cipher: designById('speck32_64-iterated').cipher });`,
  );
  const command = JSON.stringify(join(repository, 'web/cli/roundscope.ts'));
  await writeFile(input, `import './add.js'; import ${command};`);
  await writeFile(join(root, 'package.json'), '{ "type": "module" }');
  await build({
    root: repository,
    build: { ...into('cli'), ssr: true, rolldownOptions: { input } },
  });
}
