// One architecture for every block cipher, so that a comparison is of ciphers and not of interfaces.
import { aes128 } from '../../ciphers/aes';
import type { Cipher } from '../../ciphers/cipher';
import { gift64_128 } from '../../ciphers/gift';
import { led128, ledRevision } from '../../ciphers/led';
import { present128, present80 } from '../../ciphers/present';
import { rectangle128 } from '../../ciphers/rectangle';
import { simonCiphers } from '../../ciphers/simon';
import { speckCiphers } from '../../ciphers/speck';
import { twine80 } from '../../ciphers/twine';
import type { TwoWordCipher } from '../../ciphers/twoWordCipher';
import { at } from '../../lib/arrays';
import { type Design, parallelPorts, sizeParameters } from '../design';

const summary = 'One round per cycle, on the control and ports that every basic core has.';

function basic(cipher: Cipher, parameters: Design['parameters'] = {}): Design {
  const family = cipher.family.toLowerCase();
  return {
    id: `${cipher.name}-basic`,
    cipher,
    architecture: 'Basic',
    summary,
    decrypts: false,
    cycles: { atMost: 1 + cipher.rounds },
    top: `${family}_basic`,
    parameters,
    ports: parallelPorts(cipher, 'resent'),
    view: `${family}Basic`,
  };
}

/** `forwardRun` is the cycles that its key schedule takes to reach the last round key. */
function withDecryption(
  design: Design,
  forwardRun: number,
  parameters = design.parameters,
): Design {
  return {
    ...design,
    id: `${design.id}-encdec`,
    architecture: 'Basic, with decryption',
    summary: 'One round per cycle in either direction, with no key RAM.',
    reading:
      'Both directions take the ordinary key. To decrypt, the core first runs the key schedule forward while the block waits, which is smaller than keeping the last round key.',
    decrypts: true,
    cycles: { atMost: design.cycles.atMost + forwardRun },
    top: `${design.top}_encdec`,
    parameters,
  };
}

/** Of the sizes 64/128 and 128/128. */
const twoSizes = (sizes: TwoWordCipher[]): Design[] =>
  [at(sizes, 4), at(sizes, 7)].map((cipher) => basic(cipher, sizeParameters(cipher)));

const [simon, speck] = [twoSizes(simonCiphers), twoSizes(speckCiphers)];
const present = [present80, present128].map((cipher) => ({
  ...basic(cipher, { KeyBits: cipher.keyBits }),
  lookUp: 'sbox',
}));
const aes = { ...basic(aes128), lookUp: 'sub_byte' };

const keySteps = ({ cipher }: Design): number => cipher.constants.length;

export const basicDesigns: Design[] = [
  ...simon,
  ...speck,
  ...present,
  basic(rectangle128),
  {
    ...basic(led128),
    lookUp: 'sbox',
    reading: `This is the LED of ${ledRevision}; other revisions give other results.`,
  },
  basic(twine80),
  aes,
  { ...basic(gift64_128), lookUp: 'sbox' },
  // SIMON takes a cycle more, to reverse its window of key words.
  withDecryption(at(simon, 0), keySteps(at(simon, 0)) + 1),
  withDecryption(at(speck, 0), keySteps(at(speck, 0))),
  withDecryption(at(present, 0), keySteps(at(present, 0)), {}),
  withDecryption(aes, keySteps(aes)),
];
