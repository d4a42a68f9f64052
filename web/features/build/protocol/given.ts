// Finds the cipher of a core whose protocol is known.
import type { CipherModel } from '../../../ciphers/cipher';
import { at } from '../../../lib/arrays';
import type { Circuit } from '../../../netlist/circuit';
import { adapt, decryptsUnder, lengthOf, portsUnder } from './adapter/adapter';
import { type Clues, likeliest } from './clues';
import type { Found } from './found';
import { carries, drivesOf, pinsOf, type Protocol, stepsOf } from './language/protocol';
import { samplesOf } from './samples';
import { cyclesIn, patienceWith, runTrains } from './trial';

/** Without a name to go by, a port of one bit suits every cipher. */
const mostGuesses = 6;

/** The protocol must suit each of the ciphers. */
export function tryProtocol(
  core: Circuit,
  protocol: Protocol,
  ciphers: CipherModel[],
  clues: Clues,
): Found[] {
  const pins = pinsOf(core);
  const keyDrives = drivesOf(protocol).filter((drive) => carries(drive, 'key'));
  const blockPorts = drivesOf(protocol)
    .filter((drive) => carries(drive, 'block'))
    .flatMap(({ to }) => to.map(({ port }) => port));
  // A core that has an input for its key is wrong if it does not hear it.
  const mayBeFixed = keyDrives.every(({ to }) => to.every(({ port }) => blockPorts.includes(port)));
  const cyclesTaken = new Map<CipherModel, number>();
  const bySize = new Map<string, { results: (bigint | undefined)[]; cycles: number }>();

  for (const cipher of ciphers) {
    const [sample, , otherKey] = samplesOf(cipher);
    const size = `${cipher.blockBits} ${cipher.keyBits} ${cipher.keyWords.length} ${cipher.blockWords.length}`;
    if (!bySize.has(size)) {
      const planned = stepsOf(protocol).reduce(
        (sum, step) => sum + lengthOf(step, pins, cipher) + (step.delay ?? 0),
        0,
      );
      const outcomes = runTrains(
        {
          circuit: adapt(core, cipher, protocol),
          cipher,
          ports: portsUnder(protocol, pins, cipher),
          cycles: planned + patienceWith(core),
        },
        [[sample], [otherKey], [{ ...sample, decrypt: true }]],
      );
      bySize.set(size, {
        results: outcomes.map(([first]) => first?.result),
        cycles: cyclesIn(outcomes) || planned + cipher.rounds,
      });
    }
    const { results = [], cycles = 0 } = bySize.get(size) ?? {};
    cyclesTaken.set(cipher, cycles);
    const isDeaf = mayBeFixed && results[0] === results[1];
    for (const key of isDeaf ? clues.fixedKeys(cipher) : [sample.key]) {
      const encrypts = results[0] === cipher.crypt(key, sample.block, false);
      const decrypts = results[2] === cipher.crypt(key, sample.block, true);
      if (!encrypts && !decrypts) continue;
      const onlyDecrypts = !encrypts && !decryptsUnder(protocol);
      return [
        {
          cipher,
          protocol,
          cycles,
          confirmed: true,
          ...(isDeaf && { fixedKey: key }),
          ...(onlyDecrypts && { onlyDecrypts }),
        },
      ];
    }
  }
  return likeliest(ciphers, clues, cyclesTaken.get(at(ciphers, 0)))
    .slice(0, mostGuesses)
    .map((cipher) => ({
      cipher,
      protocol,
      confirmed: false,
      cycles: cyclesTaken.get(cipher) ?? 0,
    }));
}
