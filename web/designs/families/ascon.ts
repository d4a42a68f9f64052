import { asconAead128 as cipher } from '../../ciphers/ascon';
import { type Design, highFirst, type Ports } from '../design';

/** The key, each block and each result go first byte first. */
function portsOf(width: number): Ports {
  const stream = highFirst(cipher.blockBits, width);
  const keyLead = stream.offsets.length;
  return { key: stream, data: stream, result: stream, keyLifetime: 'kept', keyLead };
}

const common = { cipher, decrypts: true };

function iterated(rounds: number, suffix: string, inWords: string): Design {
  // A block of text takes its two words and eight rounds.
  const perBlock = 2 + 8 / rounds;
  return {
    ...common,
    id: `${cipher.name}-${suffix}`,
    architecture: 'Iterated',
    parameter: `${inWords} per cycle`,
    summary: `Encrypts and authenticates with ${inWords} per cycle; 16 bytes take ${perBlock} cycles.`,
    cycles: { atMost: perBlock },
    top: 'ascon_iterated',
    view: 'ascon',
    parameters: { RoundsPerCycle: rounds },
    ports: portsOf(64),
  };
}

export const asconDesigns: Design[] = [
  iterated(1, 'iterated', '1 round'),
  iterated(2, 'unroll2', '2 rounds'),
  iterated(4, 'unroll4', '4 rounds'),
  {
    ...common,
    id: `${cipher.name}-serial`,
    architecture: 'Byte-serial',
    summary: 'Encrypts and authenticates with eight S-boxes; a round takes 48 cycles.',
    cycles: { atMost: 16 + 8 * 48 },
    top: 'ascon_serial',
    view: 'asconSerial',
    parameters: {},
    ports: portsOf(8),
  },
];
