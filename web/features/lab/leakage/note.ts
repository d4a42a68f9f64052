import type { Note } from '../sheet/note';

export const leakageNote: Note = {
  title: 'Leakage',
  question: 'What does power give away about the key?',
  method:
    'This is a model, not a measurement: a cycle’s power is the number of register bits that flip (the Hamming distance between old and new values), plus Gaussian noise. Correlation power analysis (CPA) predicts some flips for each guess at a few key bits, and correlates that with the power.',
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
      question: 'Collect a few parts of the round key, and then go on to the whole key.',
    },
    {
      action: 'Analyse AES',
      query: 'design=aes128-axis&design=aes128-softcore&traces=1000',
      question: 'Which leaks more: the hardware or the processor?',
    },
  ],
};
