import { twineTargets } from '../../../ciphers/twine';
import { repeated, tableLines } from './text';

const taps = [1, 3, 4, 6, 13, 14, 15, 16];

const keyMark = (window: number): string =>
  `  .key nibbles ${taps.map((tap) => `W+${tap + window}`).join(', ')}`;

// Indexed by the low bits of a nibble's address: B runs down from 15, and A up from 16.
const shuffle = [
  ...twineTargets.map((target) => 48 + target).reverse(),
  ...twineTargets.map((target) => 15 - target),
];

/** Even entries serve the state in A; odd entries, backwards, that in B. */
const tapLines = taps
  .map((tap, pair) => `  .table TAPS, W + ${tap}, W + ${4 + (taps.at(-1 - pair) ?? 0)}`)
  .join('\n');

/** A round from one copy of the state to the other, a pair of nibbles at a time. */
const roundLines = (first: string, loop: string, step: string, branch: string): string => `\
  MVI r0, ${first}
  MVI r3, ${loop}
${loop}:
  LDS r2, [r0]
  MOV r1, r0
  TRF r1, SHUFFLE
  STS [r1], r2      ; the even nibble only moves
  MOV r1, r0
  TRF r1, TAPS
  LDS r1, [r1]      ; a nibble of the round key
  XOR r1, r2
  TRF r1, SBOX
  ${step} r0
  LDS r2, [r0]
  XOR r1, r2        ; the odd nibble takes in the S-box
  MOV r2, r0
  TRF r2, SHUFFLE
  STS [r2], r1
  ${step} r0
  ${branch} r3`;

const copyNibble = '  LDS r2, [r0]\n  STS [r1], r2\n  INC r0\n  INC r1';

export const twineProgram = `\
; TWINE-80, with one nibble to a byte. Rounds go from the copy A of
; the state to B and back, which shuffles it for free. The key's 20
; nibbles do not rotate: a window on them slides up by 4 a round.
A = -16             ; negative: it wraps to the top of RAM
B = 15              ; stored backwards, down to address 0
W = 16              ; 28 bytes; only their low nibbles count
CON = 44            ; the next round constant
SHUFFLE = 0         ; a nibble's address in the other copy
SBOX = 1
TAPS = 2            ; the address of a pair's key nibble
FEEDBACK = 3        ; for CON, by its top three bits

unpack:
  .begin BLOCK..BLOCK + 7
  MVI r3, 4
  MVI r0, KEY + 9
  MVI r1, W + 19
_key:
  LDS r2, [r0]
  STS [r1], r2
  DEC r1
  ROR r2, r3
  STS [r1], r2
  DEC r1
  DEC r0            ; sets the carry unless r0 was 0
  BCI _key
  MVI r0, BLOCK
  MVI r1, A
_block:
  LDS r2, [r0]
  MVI r3, 4
  ROR r2, r3
  MVI r3, 0x0f
  AND r2, r3
  STS [r1], r2
  INC r1
  LDS r2, [r0]
  AND r2, r3
  STS [r1], r2
  INC r0
  INC r1
  BNI _block
  MVI r0, CON
  MVI r1, 1
  STS [r0], r1

odd_round:          ; from A to B, with the window at W
${roundLines('A', '_from_a', 'INC', 'BNX')}
${keyMark(0)}
  .round nibbles B..0
  MVI r0, W
  MVI r1, W + 23

next_key:           ; r0 is the window; W0 to W3 go to its end
  LDS r2, [r0]
  STS [r1], r2      ; W0 goes last
  TRF r2, SBOX
  INC r0
  LDS r3, [r0]
  XOR r2, r3        ; W1 ^= S(W0)
${repeated(3, '  DEC r1')}
  STS [r1], r2
${repeated(2, '  INC r0\n  INC r1\n  LDS r2, [r0]\n  STS [r1], r2')}
  MVI r2, -6
  ADD r1, r2
  LDS r2, [r1]
  TRF r2, SBOX
  INC r0
  LDS r3, [r0]
  XOR r3, r2        ; W4 ^= S(W16)
  STS [r0], r3
${repeated(3, '  INC r0\n  INC r1')}
  MVI r2, CON
  LDS r2, [r2]
  MVI r3, 7
  AND r2, r3
  LDS r3, [r1]
  XOR r3, r2        ; W19 ^= the low three bits of CON
  STS [r1], r3
  MVI r1, CON
  LDS r2, [r1]
  MVI r3, 3
  ROR r2, r3
  LDS r3, [r0]
  XOR r3, r2        ; W7 ^= the high three bits of CON
  STS [r0], r3
  TRF r2, FEEDBACK
  LDS r3, [r1]
  ADD r3, r3
  XOR r3, r2        ; the next CON
  STS [r1], r3
  MVI r1, -W - 8
  ADD r1, r0        ; negative if the window was at W
  BNI even_round

slide_back:         ; after two rounds the window returns to W
  MVI r0, W + 8
  MVI r1, W
  MVI r3, 3
_five_nibbles:
${repeated(5, copyNibble)}
  DEC r3
  BCI _five_nibbles
  JMP odd_round

even_round:         ; from B to A, with the window at W + 4
${roundLines('B', '_from_b', 'DEC', 'BCX')}
${keyMark(4)}
  MVI r0, CON
  LDS r1, [r0]
  MVI r2, 0x0b      ; the constant after the last
  SUB r2, r1
  BZI pack
  .round nibbles A..-1
  MVI r0, W + 4
  MVI r1, W + 27
  JMP next_key

pack:               ; also undoes the shuffle of the last round
  MVI r0, B
  MVI r1, BLOCK
_pair:
  MOV r2, r0
  TRF r2, SHUFFLE
  LDS r2, [r2]
  MVI r3, 4
  ROR r2, r3
  DEC r0
  MOV r3, r0
  TRF r3, SHUFFLE
  LDS r3, [r3]
  XOR r2, r3
  STS [r1], r2
  INC r1
  DEC r0
  BCI _pair
  .round BLOCK..BLOCK + 7

${tableLines('SHUFFLE', shuffle)}
  .table SBOX, 12, 0, 15, 10, 2, 11, 9, 5, 8, 3, 13, 7, 1, 14, 6, 4
${tapLines}
  .table FEEDBACK, 0, 0, 0, 0, 0x43, 0x43, 0x43, 0x43
`;
