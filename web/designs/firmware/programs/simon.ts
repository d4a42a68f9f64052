/** Ends a step of either loop: r2 holds the new byte, less the old byte of the right word. */
const feistelSwap = `\
  LDS r1, [r0]      ; the left byte, which the next step needs too
  INC r0
  LDS r3, [r0]
  XOR r2, r3
  STS [r0], r1      ; right takes the old left
  DEC r0
  STS [r0], r2      ; left takes the new byte`;

export const simonProgram = `\
; SIMON 96/96. The bytes of x and y take turns in memory, the
; lowest first, so that one pointer serves both. The next round
; key and the present one are paired in the same way.
X = BLOCK - RAM_BYTES ; negative: it wraps to the top of RAM
K = KEY + 128       ; wraps too, and is negative down to the key
Z = 12              ; a shift register that makes the z sequence
ROUNDS_LEFT = 13

start:
  .begin X + 10..X by 2, X + 11..X + 1 by 2
  MVI r0, Z
  MVI r1, 0x5b
  STS [r0], r1
  INC r0
  MVI r1, 51
  STS [r0], r1

round:              ; x, y = y ^ f(x) ^ k, x
  MVI r0, X + 10
  LDS r1, [r0]      ; r1 = the byte below, here the top byte
  MVI r0, X
_byte:
  MOV r2, r1
  MVI r3, 7
  SRL r2, r3
  LDS r3, [r0]
  ADD r3, r3
  XOR r2, r3        ; a byte of x rotated left by 1
  AND r2, r1        ; & x rotated by 8, which is the byte below
  ADD r3, r3
  XOR r2, r3
  MVI r3, 6
  SRL r1, r3
  XOR r2, r1        ; ^ x rotated by 2
  MVI r3, KEY + 1 - X
  ADD r3, r0
  LDS r3, [r3]
  XOR r2, r3        ; ^ k
${feistelSwap}
  INC r0
  INC r0
  BNI _byte         ; until the pointer reaches 0
  .key KEY + 11..KEY + 1 by 2
  .round X + 10..X by 2, X + 11..X + 1 by 2

count:
  MVI r0, ROUNDS_LEFT
  LDS r1, [r0]
  DEC r1
  STS [r0], r1
  BNI done

next_key:           ; ~k ^ the next key rotated right by 3 and 4
  MVI r0, K
  LDS r1, [r0]      ; r1 = the byte above, here the lowest byte
  MVI r0, K + 10
_key_byte:
  MOV r2, r1
  ADD r1, r1
  XOR r2, r1
  MVI r3, 4
  SLL r2, r3        ; what both rotations bring from above
  LDS r1, [r0]
  SRL r1, r3
  XOR r2, r1        ; what stays after a rotation by 4
  DEC r3
  LDS r1, [r0]
  SRL r1, r3
  XOR r2, r1        ; and after one by 3
  NOT r2
${feistelSwap}
  DEC r0
  DEC r0
  BNI _key_byte

constant:           ; the lowest byte also takes 3 ^ z
  MVI r0, Z
  LDS r1, [r0]
  MVI r3, 1
  MOV r2, r1
  AND r2, r3        ; r2 = z
  SRL r1, r3
  MVI r3, 0
  SUB r2, r3        ; 0 - z: all ones or all zeros
  MVI r3, 0x6b      ; the taps for z2
  AND r3, r2
  XOR r1, r3
  STS [r0], r1
  MVI r1, 3
  ADD r1, r2        ; 3 - z is 3 ^ z
  MVI r0, KEY
  LDS r2, [r0]
  XOR r2, r1
  STS [r0], r2
  JMP round
done:
`;
