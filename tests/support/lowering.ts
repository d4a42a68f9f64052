import { runYosys } from '@yowasp/yosys';
import { circuitOf } from '../../web/netlist/lower';
import { onlyModule } from '../../web/netlist/yosys';

/** The two make different cells of the same source, and the lowering must take both. */
export const frontEnds = {
  slang: 'read_slang -j 1 --compat vcs top.sv',
  yosys: 'read_verilog -sv top.sv; hierarchy -auto-top; proc; flatten',
};

export async function lowered(source, frontEnd = 'yosys') {
  const registers = 'setattr -set register 1 t:$*dff* %co1:+[Q] w:* %i';
  const script = `${frontEnds[frontEnd]}; ${registers}; json -o top.json`;
  let log = '';
  const note = (bytes) => (log += bytes ? new TextDecoder().decode(bytes) : '');
  const options = { fetchProgress() {}, stdout: note, stderr: note };
  const files = await runYosys(['-q', '-p', script], { 'top.sv': source }, options).catch(() => {
    throw new Error(log);
  });
  return circuitOf(onlyModule(JSON.parse(files['top.json'])));
}
