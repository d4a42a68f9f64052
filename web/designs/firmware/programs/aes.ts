import { aesSbox } from '../../../ciphers/aes';
import { range } from '../../../lib/arrays';
import { addKeyLines, repeated, tableLines } from './text';

/** Passes bytes through the S-box, each to the next place of a ring. */
function substituteRing([first = 0, ...rest]: number[]): string {
  const register = (step: number): string => `r${1 + (step % 2)}`;
  const moves = rest.map(
    (place, step) => `\
  MVI r0, BLOCK + ${place}
  LDS ${register(step + 1)}, [r0]
  STS [r0], ${register(step)}
  TRF ${register(step + 1)}, SBOX`,
  );
  return `\
  MVI r3, BLOCK + ${first}
  LDS r1, [r3]
  TRF r1, SBOX
${[...moves, `  STS [r3], ${register(rest.length)}`].join('\n')}`;
}

const keyByteFromSbox = (byte: number): string => `\
  MVI r0, KEY + ${byte}
  LDS r2, [r0]
  TRF r2, SBOX`;

const addToKeyByte = `\
  LDS r3, [r1]
  XOR r3, r2
  STS [r1], r3
  INC r1`;

/** `next` holds the old byte below the one at r0, and `own` is free. */
const mixByte = (next: string, own: string): string => `\
  LDS ${own}, [r0]
  XOR ${next}, ${own}
  GF2 ${next}, ${next}
  XOR ${next}, ${own}
  XOR ${next}, r1
  STS [r0], ${next}`;

export const aesProgram = `\
; AES-128. Byte 4c + r of the state is in row r of column c.
; Each round key replaces the one before it.
RCON = 32           ; the next round constant
SBOX = 0

start:
  .begin BLOCK..BLOCK + 15
  MVI r0, RCON
  MVI r1, 1
  STS [r0], r1
  JSR add_key

sub_and_shift:      ; SubBytes and ShiftRows in one pass
  ; Row 0 stays where it is.
${[0, 4, 8, 12].map((place) => substituteRing([place])).join('\n')}
  ; Row 1 moves left by one column.
${substituteRing([1, 13, 9, 5])}
  ; Row 2 moves by two, which makes two swaps.
${substituteRing([2, 10])}
${substituteRing([6, 14])}
  ; Row 3 moves right by one column.
${substituteRing([3, 7, 11, 15])}

next_key:           ; word 0 takes in the rotated S-box of word 3
  MVI r1, KEY
${keyByteFromSbox(13)}
  MVI r0, RCON
  LDS r3, [r0]
  XOR r2, r3        ; its first byte also takes the constant,
  GF2 r3, r3        ; which then doubles
  STS [r0], r3
${addToKeyByte}
${[14, 15, 12].map((byte) => `${keyByteFromSbox(byte)}\n${addToKeyByte}`).join('\n')}
  MVI r0, KEY
_word:              ; words 1 to 3 take in the word before them
${repeated(4, `  LDS r2, [r0]\n  INC r0\n${addToKeyByte}`)}
  MVI r2, -KEY - 16
  ADD r2, r1        ; negative until r1 passes the key
  BNI _word

last_round_test:    ; the last round has no MixColumns
  MVI r0, RCON
  LDS r1, [r0]
  MVI r2, 0x6c      ; the eleventh constant
  SUB r2, r1
  BZI finish

mix_columns:        ; a becomes a ^ t ^ 2 (a ^ the byte below)
  MVI r0, BLOCK + 12
_column:
  LDS r3, [r0]      ; below row 3 comes row 0
  MOV r1, r3        ; r1 = t, the XOR of the column
${repeated(3, '  INC r0\n  LDS r2, [r0]\n  XOR r1, r2')}
${[3, 2, 1, 0]
  .map((row) => `  ; Row ${row}\n${row % 2 ? mixByte('r3', 'r2') : mixByte('r2', 'r3')}`)
  .join('\n  DEC r0\n')}
  MVI r2, -4
  ADD r0, r2        ; carries unless that was column 0
  BCI _column
  JSR add_key
  JMP sub_and_shift

finish:
  JSR add_key
  .end

add_key:            ; AddRoundKey
${addKeyLines(15, 15)}
  .key KEY..KEY + 15
  .round BLOCK..BLOCK + 15
  RET

${tableLines('SBOX', range(256).map(aesSbox))}
`;
