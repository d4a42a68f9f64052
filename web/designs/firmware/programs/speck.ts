/**
 * The round function on the pair of words at `base`, which the key schedule uses too. `addKey`
 * acts on a byte of the sum in r2. `again` leaves the negative flag set while bytes remain.
 */
const roundLines = (base: string, name: string, addKey: string, again: string): string => `\
  MVI r0, ${base}
  LDS r1, [r0]
  MVI r0, ${base} + 12
  STS [r0], r1      ; byte 0 of left again, as its byte 6
  MVI r0, ${base} + 11
  LDS r1, [r0]      ; r1 = the byte of right below this one
  MVI r0, ${base} + 2
  STR               ; the carry waits on the stack, at first 0
_${name}_byte:
  LDS r2, [r0]      ; left, one byte up: rotated right by 8
  DEC r0
  LDS r3, [r0]      ; right
  LSR
  BCI _${name}_carry
  ADD r2, r3
  JMP _${name}_sum
_${name}_carry:
  NOT r2
  SUB r2, r3        ; right - ~left is right + left + 1
  NOP               ; both ways take equal time, to hide the data
_${name}_sum:
  STR${addKey}
  DEC r0
  STS [r0], r2      ; the new left
  INC r0
  MVI r3, 5
  SRL r1, r3
  XOR r2, r1        ; ^ right rotated left by 3: bits from below
  LDS r1, [r0]
  MVI r3, 3
  SLL r1, r3
  XOR r2, r1        ; and this byte's own
  LDS r1, [r0]
  STS [r0], r2      ; the new right
${again}
  BNI _${name}_byte
  LSR               ; drops the last carry`;

const addRoundKey = `
  MVI r3, X - L
  XOR r3, r0        ; the same place in the key's pair
  LDS r3, [r3]
  XOR r2, r3        ; ^ k`;

const threeOn = '  INC r0\n  INC r0\n  INC r0';

export const speckProgram = `\
; SPECK 96/96. The bytes of x and y take turns in memory, the
; lowest first, so that one pointer serves both. The key's words
; l and k are paired in the same way. x and l are the left words.
X = BLOCK - RAM_BYTES ; negative: it wraps to the top of RAM
L = KEY - RAM_BYTES
ROUND = 0

start:
  .begin X + 10..X by 2, X + 11..X + 1 by 2
  MVI r0, ROUND
  MVI r1, 0
  STS [r0], r1

round:              ; x = (ror(x, 8) + y) ^ k; y = rol(y, 3) ^ x
${roundLines('X', 'state', addRoundKey, threeOn)}
  .key L + 11..L + 1 by 2
  .round X + 10..X by 2, X + 11..X + 1 by 2

count:
  MVI r0, ROUND
  LDS r1, [r0]
  MVI r2, 27
  SUB r2, r1
  BZI done

next_key:           ; the same round on l and k
${roundLines('L', 'key', '', `${threeOn}\n  MVI r3, -L - 14\n  ADD r3, r0`)}

constant:           ; its key is the round's number
  MVI r3, ROUND
  LDS r1, [r3]
  MVI r0, L
  LDS r2, [r0]
  XOR r2, r1
  STS [r0], r2
  INC r0
  LDS r2, [r0]
  XOR r2, r1        ; k took in l, so it takes the number too
  STS [r0], r2
  INC r1            ; also leaves the carry clear
  STS [r3], r1
  JMP round
done:
`;
