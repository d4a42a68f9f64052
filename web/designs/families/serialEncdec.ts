import { simon64_128 } from '../../ciphers/simon';
import type { Design } from '../design';
import { shiftedPorts } from './simonSmall';

const { name, wordBits, keyWords, rounds } = simon64_128;

/** Words to decrypt: the load, the key's way forwards, the rounds, and the result's second half. */
const words = keyWords.length + (rounds - 3) + rounds + 1;

export const serialEncdecDesigns: Design[] = [
  {
    id: `${name}-serial-encdec`,
    cipher: simon64_128,
    architecture: 'Serial, both directions',
    summary: 'One bit per cycle. To decrypt, the key schedule runs to its end and then backwards.',
    decrypts: true,
    cycles: { atMost: wordBits * words },
    top: 'simon_serial_encdec',
    parameters: {},
    ports: shiftedPorts(simon64_128, 1),
    view: 'simonSerialEncdec',
  },
];
