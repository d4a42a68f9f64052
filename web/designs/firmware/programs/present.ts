import { addKeyLines, nibbleSboxLines, repeated } from './text';

const marks = `\
  .key KEY + 9..KEY + 2
  .round BLOCK + 7..BLOCK`;

// The paper lists no table bytes for PRESENT. Our program keeps its S-box in tables.
export const presentProgram = `\
; PRESENT-80. Block and key have their lowest byte first.
; The round key is bytes 9 to 2 of the key register. The buffer
; of the extension does the permutation and the key's rotation.
COUNTER = 8         ; four times the round's number
SBOX_LOW = 0
SBOX_HIGH = 1

start:
  .begin BLOCK + 7..BLOCK
  MVI r0, COUNTER
  MVI r1, 4
  STS [r0], r1
${addKeyLines(9, 7)}

substitute:         ; both nibbles of each byte, into the buffer
  MVI r0, BLOCK + 7
  MVI r3, 4
_byte:
${repeated(
  2,
  `\
  LDS r1, [r0]
  MOV r2, r1
  SRL r2, r3
  TRF r2, SBOX_HIGH
  TRF r1, SBOX_LOW  ; a table of 16 ignores the high nibble
  XOR r1, r2
  PRW r1
  DEC r0`,
)}
  BCI _byte

permute:            ; a byte's address is also its number
  MVI r0, BLOCK + 7
_permuted:
${repeated(4, '  PRP r1, r0\n  STS [r0], r1\n  DEC r0')}
  BCI _permuted
${marks}

rotate_key:
  MVI r0, COUNTER
  LDS r1, [r0]
  MVI r0, KEY + 4
  LDS r2, [r0]
  XOR r2, r1        ; bits 38 to 34 will rotate to 19 to 15
  STS [r0], r2
  MVI r0, KEY + 9
  MVI r3, 1
_five_bytes:
${repeated(5, '  LDS r1, [r0]\n  PRW r1\n  DEC r0')}
  DEC r3
  BCI _five_bytes
  MVI r0, KEY + 9
  PRS r2            ; the rotated key, from its top byte down
  MOV r1, r2
  MVI r3, 4
  SRL r1, r3
  TRF r1, SBOX_HIGH ; the top nibble goes through the S-box
  MVI r3, 0x0f
  AND r2, r3
  XOR r2, r1

add_key:            ; stores the new key, and adds it at once
  MVI r1, BLOCK + 7
_key_byte:
  STS [r0], r2
  LDS r3, [r1]
  XOR r3, r2
  STS [r1], r3
  DEC r0
  PRS r2
  DEC r1
  BCI _key_byte
  STS [r0], r2      ; bytes 1 and 0 are no part of the round key
  DEC r0
  PRS r2
  STS [r0], r2

count:
  MVI r0, COUNTER
  LDS r1, [r0]
  MVI r2, 4
  ADD r1, r2        ; reaches 128 after round 31
  STS [r0], r1
  BNI done
  JMP substitute
done:
${marks}

${nibbleSboxLines}
`;
