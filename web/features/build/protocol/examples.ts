// Protocols to start from. Each drives a core of tests/fixtures/hdl/protocols.sv or tests/fixtures/masked/.

export interface ProtocolExample {
  title: string;
  text: string;
}

export const maskedProtocol = `clock clk
reset rst high
always key0 = key share 0, key1 = key share 1
always pt0 = block share 0, pt1 = block share 1
always rnd = random

for each block:
  set start = 1
  take ct0 ^ ct1 when done
`;

export const protocolExamples: ProtocolExample[] = [
  {
    title: 'Start and done',
    text: `clock clk
reset rst high
always key = key
always plaintext = block

for each block:
  set start = 1
  take ciphertext when done
`,
  },
  {
    title: 'Two halves, and no done',
    text: `clock clk
always key = key
always {x, y} = block

for each block:
  set load = 1
  wait 32 cycles  # One for each round.
  take {x_out, y_out}
`,
  },
  {
    title: 'A key phase and a direction',
    text: `clock clk
reset reset_n low
always encdec = encrypt  # 1 encrypts, and 0 decrypts.
always key[127:64] = key  # The port is wider than the key.
always block = block

for each key:
  set init = 1
  wait until ready

for each block:
  set next = 1
  take result when ready
`,
  },
  {
    title: 'A pipeline',
    text: `clock clk

for each block:
  set key = key, plaintext = block

# These steps run while further blocks go in.
for each result:
  take ciphertext 32 cycles after the block
`,
  },
  {
    title: 'Bytes with valid and ready',
    text: `clock clk
reset rst high

for each key:
  set in_valid = 1, in_is_key = 1, send key to in_data highest first while in_ready

for each block:
  set in_valid = 1, send block to in_data highest first while in_ready
  set out_ready = 1, take out_data highest first while out_valid
`,
  },
  {
    title: 'One bit at a time',
    text: `clock clk
reset rst_n low

for each block:
  set mode = 1, send block to data_in lowest first
  set mode = 2, send key to data_in lowest first
  set mode = 3, take data_out lowest first while valid
`,
  },
  {
    title: 'Logic with no clock',
    text: `for each block:
  set key = key, plaintext = block, take ciphertext
`,
  },
  {
    title: 'Two shares and random bits',
    text: maskedProtocol,
  },
];
