// A cipher as software: the program's listing and memory beside the processor that runs it.
import type { Design } from '../../designs/design';
import { assemble, type Program } from '../../designs/firmware/assembler';
import { ownProgram } from '../../designs/firmware/programs';
import { tailoringFor } from '../../designs/firmware/tailoring';
import { range } from '../../lib/arrays';
import type { SignalRow, View, ViewContext } from '../../ui/diagrams/view';
import type { Role } from '../../ui/roles';
import { drawProcessor } from './drawing';
import { narrate, remark } from './narration';
import { hasStack } from './processor';
import { workspaceFor } from './Workspace';

const row = (label: string, signal: string, role: Role): SignalRow => ({ label, signal, role });

const registers = range(4).map((r) => row(`r${r}`, `u_cpu.r_q[${r}]`, 'data'));
const flags = ['carry', 'negative', 'zero'].map((flag) => row(flag, `u_cpu.${flag}_q`, 'control'));
const step = row('step', 'teach_step', 'control');
const state = row('state', 'u_teach.teach_before', 'data');
const buffer = row('buffer', 'u_cpu.g_present.u_present.buffer_q', 'data');

type Software = Required<Pick<View, 'Workspace'>> & { program: Program };

let latest: { design: Design; source?: string; software: Software } | undefined;

/** Kept while only the inputs change: another component would build the whole listing again. */
function softwareOf(design: Design, source?: string): Software {
  if (latest?.design === design && latest.source === source) return latest.software;
  const core = tailoringFor(design.cipher);
  const program = assemble(source ?? ownProgram(design.cipher), core);
  const Workspace = workspaceFor({ core, program, edited: source !== undefined });
  latest = { design, source, software: { program, Workspace } };
  return latest.software;
}

export default function softcore({ design, signals, program: source }: ViewContext): View {
  const core = tailoringFor(design.cipher);
  const { program, Workspace } = softwareOf(design, source);
  const marked = new Set(program.marks.map(({ kind }) => kind));
  return {
    diagram: drawProcessor(signals, core),
    narrate: (moment, hidden) => narrate(program, moment, hidden),
    remark: (moment, rounds, unended) => remark(design.cipher, moment, rounds, unended),
    shows: (side, round) =>
      side === 'key' ? marked.has('.key') : side === 'after' || round > 0 || marked.has('.begin'),
    registers: [
      ...registers,
      ...(signals.has(buffer.signal) ? [buffer] : []),
      ...flags,
      ...(hasStack(core) ? [row('stack pointer', 'u_cpu.sp_q', 'control')] : []),
      step,
    ],
    waves: [step, row('pc', 'pc', 'data'), ...registers, state],
    instructionStart: 'u_cpu.teach_starts',
    Workspace,
  };
}
