// What a teacher needs to set each experiment.

export type ExperimentName = 'avalanche' | 'modes' | 'leakage' | 'faults';

interface Notes {
  title: string;
  question: string;
  method: string;
  lookFor: string;
  /** Each is a link to other settings, and a question about them. */
  tries: { action: string; query: string; question: string }[];
}

export const notes: Record<ExperimentName, Notes> = {
  avalanche: {
    title: 'Avalanche',
    question: 'How fast does one flipped bit spread?',
    method:
      'Each core encrypts many pairs of random inputs that differ in a single bit. After every round, the two states are compared.',
    lookFor:
      'Every curve climbs to one half and stays there: each bit then differs as often as a tossed coin shows heads. The maps show the route. SIMON’s rotations open a slow fan, SPECK’s carries smear upwards, and AES needs two rounds.',
    tries: [
      {
        action: 'Flip a key bit',
        query: 'flip=key&bit=70',
        question: 'Why does nothing happen at first in some ciphers?',
      },
      {
        action: 'Flip a bit of SIMON’s x',
        query: 'cipher=simon32_64&bit=16&rounds=8',
        question: 'After one round, which bits always differ, and which only half the time? Why?',
      },
      {
        action: 'Compare three sizes of SIMON',
        query: 'cipher=simon32_64&cipher=simon64_128&cipher=simon128_128&bit=0&rounds=24',
        question: 'What share of its rounds does each need to reach one half?',
      },
    ],
  },
  modes: {
    title: 'Modes',
    question: 'Can a good cipher fail to hide a picture?',
    method:
      'The picture’s red, green and blue bytes go through the core, block by block, under one key. The output is drawn as pixels again.',
    lookFor:
      'ECB gives equal blocks for equal blocks, so flat areas keep their outlines. CBC and CTR leave only noise. Now read the cycles: CBC needs each result before it can start the next block, so a pipeline runs almost empty.',
    tries: [
      {
        action: 'Use an iterative core',
        query: 'design=simon64_128-otfk',
        question: 'Why does CBC now cost hardly more than the others?',
      },
      {
        action: 'Use AES',
        query: 'design=aes128-axis',
        question: 'Does a larger block, or another cipher, rescue ECB?',
      },
      {
        action: 'Cut to eight colours',
        query: 'colours=eight',
        question:
          'Then choose a photograph of your own. Why does ECB hide it better in all colours?',
      },
    ],
  },
  leakage: {
    title: 'Leakage',
    question: 'What does power give away about the key?',
    method:
      'This is a model, not a measurement: a cycle’s power is the number of register bits that flip, plus Gaussian noise. A trace is that power through one encryption. For each guess at a few key bits, we predict some flips from the known texts, and correlate that with the power.',
    lookFor:
      'As traces add up, chance correlations sink, and the right guess levels off above them. A pipeline needs more traces, because the other blocks in it act as noise. In a serial core the leak lasts for many cycles, as the bits shift along.',
    tries: [
      {
        action: 'Turn up the noise',
        query: 'design=simon32_64-iterated&noise=4',
        question: 'Double it twice more. How does the number of traces grow?',
      },
      {
        action: 'Use one hypothesis for all three',
        query: 'hypothesis=round',
        question: 'Why does it fit only one core?',
      },
      {
        action: 'Analyse PRESENT',
        query: 'design=present80-axis&traces=5000',
        question: 'Collect all 16 parts of the round key.',
      },
      {
        action: 'Analyse AES',
        query: 'design=aes128-axis&design=aes128-softcore&traces=1000',
        question: 'Which leaks more: the hardware or the processor?',
      },
    ],
  },
  faults: {
    title: 'Faults',
    question: 'What does one wrong bit do to a core?',
    method:
      'The core encrypts the same block twice. In the second run, one register bit is inverted at the start of one cycle, as a glitch or a particle might do it.',
    lookFor:
      'An early fault spoils half of the result. A late one spoils only a few bits, in a pattern that depends on the hidden state: from such pairs, fault analysis works out the last round keys. A fault does no harm if its bit is overwritten before it is used.',
    tries: [
      {
        action: 'Hit the last round',
        query: 'register=x_q&bit=0&cycle=44',
        question: 'Which wrong bits tell you something about the state?',
      },
      {
        action: 'Hit the control',
        query: 'register=busy_q&cycle=20',
        question: 'Why does no result come?',
      },
      {
        action: 'Hit the round counter',
        query: 'register=round_q&bit=5&cycle=12',
        question: 'How many rounds are left of the cipher?',
      },
      {
        action: 'Hit a pipeline',
        query: 'design=simon32_64-nkap&register=u_stages.g_stage[20].x_q&cycle=53',
        question: 'Why do most faults in this register miss the block?',
      },
      {
        action: 'Hit AES',
        query: 'design=aes128-axis',
        question: 'Find a fault that spoils exactly four bytes.',
      },
    ],
  },
};
