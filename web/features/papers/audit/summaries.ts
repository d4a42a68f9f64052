import type { PaperId } from '../../../designs/design';

export interface Summary {
  /** What was built, and on what. */
  scope: string;
  asks: string;
  finds: string;
}

export const summaries: Record<PaperId, Summary> = {
  'wijesinghe-2025': {
    scope: 'Three designs of SIMON 64/128 on Artix-7',
    asks: 'Should a SIMON core work out its round keys beforehand, or beside the rounds? And what does a second round in each cycle buy?',
    finds:
      'Keys made beside the rounds finish a single block sooner. Keys made beforehand allow a higher clock, which pays in a stream. Two rounds in a cycle are fastest, at about one and a half times the rate of one. We have only the abstract, so the circuits here are our reading of it.',
  },
  'wetzels-2016': {
    scope: 'Seven designs of SIMON 64/128 on Spartan-6',
    asks: 'What does each of the usual architectures cost and deliver, for one cipher that must both encrypt and decrypt? The paper goes from a single round through loops and full unrolling to pipelines.',
    finds:
      'A loop is small and slow. Unrolling all 44 rounds takes some twenty times the area, for about twice the speed. Registers between the rounds give by far the most for each slice, as long as the blocks do not depend on each other: the authors warn against pipelines for modes such as CBC.',
  },
  'beaulieu-2014': {
    scope: 'SIMON and SPECK in ten sizes on a 130 nm ASIC',
    asks: 'How small can SIMON and SPECK be made, and how fast? The ciphers’ designers build every size, from one bit in a cycle to a whole block.',
    finds:
      'With a 64-bit block and a 128-bit key, both fit in under 1,000 gate equivalents, most of it flip-flops. Wider datapaths add speed much faster than area. Full pipelines give the most for each gate, and SIMON more than SPECK.',
  },
  'shrivastava-2019': {
    scope: 'Eight designs of RECTANGLE on four Xilinx FPGAs',
    asks: 'Which architecture suits RECTANGLE on a small device? It sets narrow ports, a 16-bit datapath, block RAM and partial unrolling against the plain round-based design.',
    finds:
      'Five rounds in a cycle (A7) give the most throughput for each slice and the least energy for each block, at the 13.56 MHz of RFID. Block RAM leaves almost no flip-flops, and the 16-bit datapath takes the fewest slices on Spartan-6.',
  },
  'diehl-2017': {
    scope: 'Six ciphers in hardware and software on Kintex-7',
    asks: 'How does a dedicated circuit compare with a program? To be fair to both, the program runs on a small 8-bit processor on the same FPGA, in about the same area.',
    finds:
      'Hardware is far faster, and so spends far less energy on each bit. Software draws a little less power on average. The ranking changes too: for each LUT, TWINE leads in hardware and AES in software.',
  },
};
