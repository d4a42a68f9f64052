import { join } from 'node:path';
import { nodeYosys } from '../synthesis/tool/node';
import { shippedYosys } from '../synthesis/tool/shipped';
import type { Yosys } from '../synthesis/tool/yosys';
import { siteFolder } from './site';

/** The site's own Yosys, so that the command needs nothing installed. */
export const builtYosys = (): Yosys =>
  nodeYosys({
    script: join(siteFolder, '../cli/yosysThread.js'),
    tool: join(siteFolder, shippedYosys().path),
  });
