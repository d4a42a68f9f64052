import { nodeYosys } from '../../synthesis/tool/node';
import { shippedYosys } from '../../synthesis/tool/shipped';
import type { Yosys } from '../../synthesis/tool/yosys';
import { siteFile } from '../site';

/** The site's copy, on a thread whose script the build puts beside the command. */
export const installedYosys = (): Yosys =>
  nodeYosys({
    script: new URL(/* @vite-ignore */ 'yosysThread.js', import.meta.url),
    tool: siteFile(shippedYosys().path),
  });
