import { led80 } from '../../../ciphers/led';
import { addKeyLines, nibbleSboxLines, tableLines } from './text';

/** XORs a register into the first byte of two rows, whose fixed nibbles differ by 7. */
const addConstants = (register: string, row: number, nibble: number): string => `\
  MVI r2, 0x${nibble}0
  XOR ${register}, r2
  MVI r0, ROW${row}
  LDS r2, [r0]
  XOR r2, ${register}
  STS [r0], r2
  MVI r2, 0x70
  XOR ${register}, r2
  MVI r0, ROW${row + 2}
  LDS r2, [r0]
  XOR r2, ${register}
  STS [r0], r2`;

/** The S-box of one nibble of the byte at r0, in one half of a register. r3 holds 4. */
const sbox = (register: string, from: 'high' | 'low', to: 'HIGH' | 'LOW'): string =>
  [
    `  LDS ${register}, [r0]`,
    ...(from === 'high' ? [`  SRL ${register}, r3`] : []),
    `  TRF ${register}, SBOX_${to}`,
  ].join('\n');

const bothNibbles = `${sbox('r1', 'high', 'HIGH')}\n${sbox('r2', 'low', 'LOW')}\n  XOR r1, r2`;

/** One row of the matrix as a step of its serial form: the first register takes the new row. */
const mixStep = ([v0, v1, v2, v3]: string): string => `\
  GF4 r${v0}, 2
  XOR r${v0}, r${v2}
  XOR r${v0}, r${v3}
  GF4 r${v0}, 2
  XOR r${v0}, r${v1}`;

function mixTwoColumns(offset: string): string {
  const point = (register: number, row: number): string => `  MVI r${register}, ROW${row}${offset}`;
  const load = (row: number): string => `${point(row, row)}\n  LDS r${row}, [r${row}]`;
  return `\
${[0, 1, 2, 3].map(load).join('\n')}
${['0123', '1230', '2301'].map(mixStep).join('\n')}
  ; r3 serves as the pointer, and is then loaded again.
${[0, 1, 2].map((row) => `${point(3, row)}\n  STS [r3], r${row}`).join('\n')}
${load(3)}
${mixStep('3012')}
${point(0, 3)}
  STS [r0], r3`;
}

export const ledProgram = `\
; LED-80. A row of four nibbles, a b c d, is two bytes. The key
; rotates in memory, so that the subkey is always its first 8 bytes.
ROW0 = BLOCK
ROW1 = BLOCK + 2
ROW2 = BLOCK + 4
ROW3 = BLOCK + 6
ROUND = 8
CONSTANTS = 0
SBOX_LOW = 1
SBOX_HIGH = 2

start:
  .begin BLOCK..BLOCK + 7
  MVI r0, ROUND
  MVI r1, 0
  STS [r0], r1

add_subkey:
${addKeyLines(7, 7)}
  .key KEY..KEY + 7
  .round BLOCK..BLOCK + 7
  MVI r0, ROUND
  LDS r1, [r0]
  MVI r2, 48
  SUB r2, r1
  BZI done

rotate_key:         ; every byte moves up by two places
  MVI r0, KEY + 8
  LDS r2, [r0]
  INC r0
  LDS r3, [r0]
  MVI r0, KEY - RAM_BYTES ; negative: it wraps to the top of RAM
_two_bytes:
  LDS r1, [r0]
  STS [r0], r2
  MOV r2, r1
  INC r0
  LDS r1, [r0]
  STS [r0], r3
  MOV r3, r1
  INC r0
  BNI _two_bytes

add_constants:      ; 5 4 2 3 into column 0, rc into column 1
  MVI r0, ROUND
  LDS r1, [r0]
  TRF r1, CONSTANTS
  MVI r3, 7
  AND r3, r1        ; the low three bits go to rows 1 and 3
${addConstants('r3', 1, 4)}
  MVI r3, 3
  SRL r1, r3        ; the high three to rows 0 and 2
${addConstants('r1', 0, 5)}

sub_and_shift:      ; SubCells and ShiftRows in one pass
  INC r3            ; 4, to fetch a high nibble
  MVI r0, ROW0      ; row 0 stays a b c d
${bothNibbles}
  STS [r0], r1
  INC r0
${bothNibbles}
  STS [r0], r1
  INC r0            ; row 1 becomes b c d a
${sbox('r1', 'high', 'LOW')}
  INC r0
${sbox('r2', 'low', 'HIGH')}
  XOR r1, r2
${sbox('r2', 'high', 'LOW')}
  STS [r0], r1
  DEC r0
${sbox('r1', 'low', 'HIGH')}
  XOR r1, r2
  STS [r0], r1
  MVI r0, ROW3 + 1  ; row 3 becomes d a b c
${sbox('r1', 'low', 'HIGH')}
  DEC r0
${sbox('r2', 'high', 'LOW')}
  XOR r1, r2
${sbox('r2', 'low', 'HIGH')}
  STS [r0], r1
  INC r0
${sbox('r1', 'high', 'LOW')}
  XOR r1, r2
  STS [r0], r1
  MVI r0, ROW2      ; row 2 becomes c d a b
${bothNibbles}
  INC r0
${sbox('r2', 'high', 'HIGH')}
${sbox('r3', 'low', 'LOW')}
  XOR r2, r3
  STS [r0], r1
  DEC r0
  STS [r0], r2

mix_columns:        ; four times: a new row is 4a ^ b ^ 2c ^ 2d
  ; Columns 0 and 1: GF4 multiplies both nibbles of a byte.
${mixTwoColumns('')}
  ; Columns 2 and 3
${mixTwoColumns(' + 1')}
  .round BLOCK..BLOCK + 7

count:              ; a subkey follows every fourth round
  MVI r0, ROUND
  LDS r1, [r0]
  INC r1
  STS [r0], r1
  MVI r2, 3
  AND r2, r1
  BZI add_subkey
  JMP add_constants
done:

${tableLines('CONSTANTS', led80.constants.map(Number))}
${nibbleSboxLines}
`;
