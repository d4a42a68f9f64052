import { type Cipher, stepsTitle, wordOf } from '../../ciphers/cipher';
import type { Program } from '../../designs/firmware/assembler';
import type { Mnemonic } from '../../designs/firmware/instructions';
import type { Unended } from '../../engine/job';
import { firstWrongRound } from '../../engine/runs/programRun';
import type { RoundRow } from '../../engine/runs/rounds';
import type { Frame } from '../../engine/samples';
import { toHex } from '../../lib/bits';
import type { Moment } from '../../ui/diagrams/view';
import { takes, waitSentence } from '../../ui/diagrams/narration';
import { inputOf, resultOf } from '../../ui/diagrams/terms';
import { hexByte, lineAt, mnemonicAt } from './processor';

const longestStatement = 36;

/** A signal's value, as the reader may see it. */
type ByteText = (signal: string) => string;

/** What an instruction does at the end of its last cycle, with the values of this one. */
function effectOf(mnemonic: Mnemonic, frame: Frame, byte: ByteText): string {
  const [a, b, result] = [byte('u_cpu.a'), byte('u_cpu.b'), byte('u_cpu.result')];
  const [address, next] = [byte('address'), byte('next_pc')];
  const target = `r${(frame.number('u_cpu.first') >> 2) & 3}`;
  const places = frame.number('u_cpu.b') % 8;

  const becomes = (how: string): string => `${target} becomes ${how}, which is ${result}`;
  const load = `${target} takes ${result} from address ${address}`;
  const store = `${byte('stored')} goes to address ${address}`;
  const branch = (flag: string): string =>
    frame.high(`u_cpu.${flag}_q`)
      ? `the ${flag} flag is set, so the program goes to ${next}, and the flags are cleared`
      : `the ${flag} flag is clear, so the program carries on, and the flags are cleared`;

  const sentences: Record<Mnemonic, string> = {
    LDS: load,
    LDL: load,
    STS: store,
    STL: store,
    MOV: `${target} takes ${result}`,
    MVI: `${target} takes the second byte, ${result}`,
    INC: becomes(`${a} + 1`),
    DEC: becomes(`${a} - 1`),
    NOT: becomes(`~${a}`),
    ADD: becomes(`${a} + ${b}`),
    SUB: becomes(`${b} - ${a}`),
    AND: becomes(`${a} & ${b}`),
    LOR: becomes(`${a} | ${b}`),
    XOR: becomes(`${a} ^ ${b}`),
    ROR: becomes(`${a} rotated right by ${places}`),
    SRL: becomes(`${a} shifted right by ${places}`),
    ROL: becomes(`${a} rotated left by ${places}`),
    SLL: becomes(`${a} shifted left by ${places}`),
    STR: `the flags go on the stack, at address ${address}`,
    LSR: `the flags come back from the stack, at address ${address}`,
    JSR: `the high byte of the way back goes on the stack, and the program goes to ${next}`,
    RET: `the low byte of the way back leaves the stack, and the program returns to ${next}`,
    TRF: becomes(`the entry for ${a} in table ${frame.number('table_number')}`),
    JMP: `the program goes to ${next}`,
    BCX: branch('carry'),
    BNX: branch('negative'),
    BZX: branch('zero'),
    BCI: branch('carry'),
    BNI: branch('negative'),
    BZI: branch('zero'),
    GF2: becomes(`2 times ${b} in the field of AES`),
    GF3: becomes(`3 times ${b} in the field of AES`),
    GF4: becomes(`each nibble of ${a} times ${frame.number('fetched') % 16} in the field of LED`),
    PRW: `${b} shifts into the low end of the buffer`,
    PRR: becomes('the top byte of the buffer'),
    PRP: becomes(`byte ${places} of the permuted buffer`),
    PRS: becomes('the top byte of the buffer rotated left by 61'),
  };
  return sentences[mnemonic];
}

const openings: Partial<Record<Mnemonic, string>> = {
  JSR: 'the low byte of the way back goes on the stack',
  RET: 'the high byte of the way back leaves the stack',
};

function instructionSentence(program: Program, frame: Frame, byte: ByteText): string {
  const [line, mnemonic] = [lineAt(program, frame), mnemonicAt(frame)];
  const { statement = '' } = line ?? {};
  const text =
    statement.length > longestStatement ? `${statement.slice(0, longestStatement)}…` : statement;
  const where = line
    ? `Line ${line.number}, ${text}`
    : `Address ${byte('u_cpu.teach_pc')}, where no line starts`;
  if (!frame.high('last')) {
    const opening = (mnemonic && openings[mnemonic]) ?? 'its first byte is fetched and kept';
    return `${where}: in the first of two cycles, ${opening}.`;
  }
  const effect = mnemonic ? effectOf(mnemonic, frame, byte) : 'this core has no such instruction';
  return `${where}: ${effect}.${frame.high('ends') ? ' That ends the program.' : ''}`;
}

export function narrate(program: Program, moment: Moment, hidden?: ReadonlySet<string>): string {
  const { frame, segment } = moment;
  const byte: ByteText = (signal) =>
    `0x${hidden?.has(signal) ? '??' : hexByte(frame.number(signal))}`;
  if (frame.high('run')) return instructionSentence(program, frame, byte);
  const address = byte('address');
  if (frame.high('result_valid_o')) {
    return `The loader sends ${byte('result_o')} from address ${address}: a byte of ${resultOf(moment, segment.block)}.`;
  }
  if (!takes('key', moment) && !takes('data', moment)) return waitSentence;
  const source = takes('key', moment) ? 'the key' : inputOf(moment, segment.block);
  return `The loader stores ${byte('stored')}, a byte of ${source}, at address ${address}. The processor waits.`;
}

/** Says so if this cycle ends a round in another state than the cipher's, or is where the run stops. */
export function remark(
  cipher: Cipher,
  { frame }: Moment,
  rounds: RoundRow[],
  unended?: Unended,
): string {
  if (frame.sample === unended?.lastOut)
    return 'The run stops here, but the program has not ended.';
  const row = rounds.find(({ cycle }) => cycle === frame.sample);
  if (!row?.expected) return '';
  const states = [row.after, row.expected.after] as const;
  const word = cipher.blockWords.find((each) => wordOf(states[0] ^ states[1], each));
  if (!word) return '';
  const [given, expected] = states.map((state) => toHex(wordOf(state, word), word.bits));
  const differs = row === firstWrongRound(rounds) ? 'first differs' : 'differs';
  return `The state ${differs} after ${stepsTitle(cipher, row.round)}: ${word.name} is ${given}, where the cipher gives ${expected}.`;
}
