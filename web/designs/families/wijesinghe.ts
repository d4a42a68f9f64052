import type { TwoWordCipher } from '../../ciphers/twoWordCipher';
import { type Design, parallelPorts, sizeParameters } from '../design';

const abstractOnly = 'Only the abstract of this paper is available.';

/** The paper builds these for SIMON 64/128; the modules take any size. */
export function wijesingheDesigns(cipher: TwoWordCipher): Design[] {
  const shared = { cipher, paper: 'wijesinghe-2025' } as const;
  const onTheFly = (
    roundsPerCycle: number,
  ): Pick<Design, 'top' | 'parameters' | 'ports' | 'view' | 'decrypts' | 'cycles'> => ({
    top: 'simon_otfk',
    parameters: { ...sizeParameters(cipher), RoundsPerCycle: roundsPerCycle },
    ports: parallelPorts(cipher, 'resent'),
    view: 'simonOnTheFly',
    decrypts: false,
    cycles: { atMost: Math.ceil(cipher.rounds / roundsPerCycle) + 1 },
  });

  return [
    {
      ...shared,
      ...onTheFly(1),
      id: `${cipher.name}-otfk`,
      architecture: 'On-the-fly key',
      summary: 'One round per cycle; the key schedule runs beside the rounds.',
      nameInPaper: 'Iter-OTFK',
      reading: `${abstractOnly} One round per cycle, the parallel ports and the load cycle are our reading.`,
    },
    {
      ...shared,
      id: `${cipher.name}-prek`,
      architecture: 'Precomputed keys',
      summary: 'One round per cycle; all round keys are computed first and kept in a RAM.',
      nameInPaper: 'Iter-PreK',
      reading: `${abstractOnly} The key RAM, the parallel ports, the load cycle and decryption are our reading.`,
      decrypts: true,
      cycles: { atMost: cipher.rounds + 1 },
      top: 'simon_prek',
      parameters: sizeParameters(cipher),
      ports: parallelPorts(cipher, 'kept'),
      view: 'simonPrecomputed',
    },
    {
      ...shared,
      ...onTheFly(2),
      id: `${cipher.name}-unroll2`,
      architecture: 'Unrolled twice',
      summary: 'Two rounds and two key steps per cycle.',
      nameInPaper: 'Unrollx2',
      reading: `${abstractOnly} On-the-fly keys, the parallel ports and the load cycle are our reading.`,
    },
  ];
}
