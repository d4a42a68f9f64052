import type { Design } from '../../web/designs/design';
import type { Circuit } from '../../web/netlist/circuit';
import { circuitOf } from '../../web/netlist/lower';
import { onlyModule } from '../../web/netlist/yosys';
import { joinParts } from '../synthesis/apart';
import type { Workbench } from '../synthesis/flow';
import { readCore } from '../synthesis/rtl';

/** Yosys only reads the RTL and spells out its memories. It optimises nothing. */
export const elaboration = (design: Design, { keepRoms = false } = {}): string =>
  [
    ...readCore(design),
    'proc -norom',
    ...(design.protection ? joinParts(design) : ['flatten -noscopeinfo']),
    `memory_map ${keepRoms ? 'm:*_rom %n' : ''}`,
    'json -o elaborated.rtl A:top',
  ].join('; ');

/** The circuit of the RTL that lies on the bench. A ROM that was kept is blank, so it can hold any key. */
export async function elaborate({ run, readJson }: Workbench, script: string): Promise<Circuit> {
  await run('yosys', '-q', '-p', script);
  const module = onlyModule(await readJson('elaborated.rtl'));
  const cells = Object.entries(module.cells).filter(([, { type }]) => !type.startsWith('$meminit'));
  return circuitOf({ ...module, cells: Object.fromEntries(cells) });
}
