// The pipelines of Beaulieu et al. 2014: sections 4 and 6.1, and Table 2.
import { simonCiphers } from '../../ciphers/simon';
import { speckCiphers } from '../../ciphers/speck';
import type { TwoWordCipher } from '../../ciphers/twoWordCipher';
import { at } from '../../lib/arrays';
import { type Design, type KeyLifetime, parallelPorts, sizeParameters } from '../design';

/** Table 2's choices for each size, from 32/64 to 128/256. SPECK always does one round a stage. */
const simonPartialStages = [3, 4, 4, 4, 3, 4, 7, 3, 4, 8];
const simonPartialRounds = [1, 1, 2, 1, 1, 1, 2, 1, 2, 2];
const simonKeyAgileRounds = [2, 1, 2, 2, 2, 2, 1, 1, 1, 1];
const speckPartialStages = [4, 4, 4, 3, 2, 3, 3, 3, 2, 5];

const countsEdges =
  'The paper counts clock edges; our latency counts both end cycles, so one more.';

const stagesInWords = (stages: number, rounds = 1): string =>
  `${stages} stages${rounds > 1 ? ` of ${rounds} rounds` : ''}`;

type Common = Omit<Design, 'architecture' | 'summary'>;

function common(
  cipher: TwoWordCipher,
  kind: 'pp' | 'kap' | 'nkap',
  keyLifetime: KeyLifetime,
  shape: Record<string, number> = {},
): Common {
  return {
    id: `${cipher.name}-${kind}`,
    cipher,
    paper: 'beaulieu-2014',
    nameInPaper: `Table 2 ${kind}`,
    decrypts: false,
    feedForward: true,
    cycles: { published: 1, atMost: 1 },
    // With stored keys the ciphers share only their stages, since their key schedules differ.
    top: `${kind === 'nkap' ? cipher.family.toLowerCase() : 'simon_speck'}_${kind}`,
    parameters: { ...sizeParameters(cipher), ...shape },
    ports: parallelPorts(cipher, keyLifetime),
  };
}

const stageParameters = ({ family }: TwoWordCipher, rounds: number): Record<string, number> => ({
  Speck: Number(family === 'SPECK'),
  RoundsPerStage: rounds,
});

function partial(cipher: TwoWordCipher, stages: number, rounds = 1): Design {
  const perBlock = Math.ceil((cipher.rounds + 1) / (stages * rounds));
  return {
    ...common(cipher, 'pp', 'resent', { Stages: stages, ...stageParameters(cipher, rounds) }),
    architecture: 'Partial pipeline',
    view: 'partialPipeline',
    parameter: stagesInWords(stages, rounds),
    summary: `Holds ${stages} blocks with their keys; each stage loops over its share of the rounds.`,
    reading:
      'The paper gives only stages, rounds per cycle and cycles per block. A row of iterative ' +
      'stages, whose last also shows the result, is our reading.',
    cycles: { published: perBlock, atMost: perBlock },
  };
}

function keyAgile(cipher: TwoWordCipher, rounds = 1): Design {
  return {
    ...common(cipher, 'kap', 'resent', stageParameters(cipher, rounds)),
    architecture: 'Key-agile pipeline',
    view: 'keyAgilePipeline',
    stageLoop: 'g_stage',
    parameter: stagesInWords(cipher.rounds / rounds, rounds),
    summary: 'One block per cycle; each key travels down the pipeline beside its block.',
    reading: `We add a valid bit to each stage. ${countsEdges}`,
  };
}

function storedKeys(cipher: TwoWordCipher): Design {
  return {
    ...common(cipher, 'nkap', 'kept'),
    architecture: 'Stored-key pipeline',
    view: 'storedKeyPipeline',
    stageLoop: 'u_stages.g_stage',
    parameter: stagesInWords(cipher.rounds),
    summary: 'One block per cycle; a new key waits for the pipeline to drain, then is expanded.',
    reading: `The parallel key port and a valid bit in each stage are ours. ${countsEdges}`,
  };
}

function storedKeysBothWays(cipher: TwoWordCipher): Design {
  const encrypting = storedKeys(cipher);
  return {
    ...encrypting,
    id: `${encrypting.id}-decrypt`,
    architecture: 'Stored-key pipeline with decryption',
    summary: 'One block per cycle either way; to decrypt, the key schedule runs there and back.',
    nameInPaper: undefined,
    reading:
      'Section 4 sketches this design but does not build it. It leaves the exchange of the ' +
      `halves to the user, which we do inside. ${countsEdges}`,
    decrypts: true,
    cycles: { atMost: 1 },
    top: 'simon_nkap_decrypt',
    ports: { ...encrypting.ports, directionWithKey: true },
  };
}

export const pipelinesDesigns: Design[] = [
  ...simonCiphers.flatMap((cipher, size) => [
    partial(cipher, at(simonPartialStages, size), at(simonPartialRounds, size)),
    keyAgile(cipher, at(simonKeyAgileRounds, size)),
    storedKeys(cipher),
    ...(cipher.name === 'simon128_128' ? [storedKeysBothWays(cipher)] : []),
  ]),
  ...speckCiphers.flatMap((cipher, size) => [
    partial(cipher, at(speckPartialStages, size)),
    keyAgile(cipher),
    storedKeys(cipher),
  ]),
];
