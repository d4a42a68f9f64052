// What a path says about a file.
import { baseName } from '../../../lib/paths';

export const isVerilog = (path: string): boolean => /\.(s?vh?|verilog|vlg)$/i.test(path);
export const isVhdl = (path: string): boolean => /\.vhdl?$/i.test(path);
export const isHdl = (path: string): boolean => isVerilog(path) || isVhdl(path);
export const isMemory = (path: string): boolean => /\.(v?mem|mem[hb]|hex)$/i.test(path);
export const isZip = (path: string): boolean => /\.zip$/i.test(path);

/** Of macOS, editors and version control. */
export const isHidden = (name: string): boolean => /^(\.|__MACOSX$)/i.test(name);

/** Of Verilator, cocotb, Quartus, Vivado, OpenLane, npm and Python. They hold copies and netlists. */
const outputFolder =
  /^(obj_dir|sim_build|(incremental_)?db|output_files|xsim\.dir|.+\.(runs|cache|sim|hw|ip_user_files)|runs|node_modules|venv|__pycache__)$/i;

export const isSkippedFolder = (name: string): boolean => isHidden(name) || outputFolder.test(name);

/** With `/` between folders. It never starts at a drive or the root, and never leads upwards. */
export function plainPath(path: string): string {
  const parts: string[] = [];
  for (const part of path.replace(/^[a-z]:(?=[\\/])/i, '').split(/[\\/]/)) {
    if (part === '..') parts.pop();
    else if (part && part !== '.') parts.push(part.replace(/\p{Cc}/gu, '_'));
  }
  return parts.join('/');
}

export const folderOf = (path: string): string => path.slice(0, path.lastIndexOf('/') + 1);

export const stem = (path: string): string => baseName(path).replace(/\.[^.]*$/, '');

/** Empty, or with `/` at its end. */
export function commonFolder(paths: string[]): string {
  let folder = folderOf(paths[0] ?? '');
  for (const path of paths) while (!path.startsWith(folder)) folder = folderOf(folder.slice(0, -1));
  return folder;
}
