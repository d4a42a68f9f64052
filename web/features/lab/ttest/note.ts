import type { Note } from '../sheet/note';

export const ttestNote: Note = {
  title: 'TVLA',
  question: 'Does the power depend on the data?',
  method:
    'Each trace encrypts one fixed block or a random one, under the same key. In every cycle, Welch’s t-test compares the two groups’ power, which is modelled as the Hamming distance of the registers plus noise. It needs no hypothesis, so it works on any core.',
  lookFor:
    'A real leak grows with the square root of the traces, while chance stays below the dashed line. A pass means only that so many traces showed nothing, and a failure is not yet a key.',
  tries: [
    {
      action: 'Test an unprotected core',
      query: 'design=simon64_128-otfk&traces=10000',
      question: 'How few traces does it take?',
    },
    {
      action: 'Test three shares',
      query: 'design=simon64_128-threshold&traces=1000000',
      question: 'Then turn its masks off, under More settings. What changes?',
    },
    {
      action: 'Test two shares at second order',
      query: 'design=simon64_128-dom&order=2',
      question: 'The means agree. Why do the variances not?',
    },
    {
      action: 'Test fixed against fixed',
      query: 'design=simon64_128-serial1&against=fixed',
      question: 'Nothing can leak now. Why does the line stand above 4.5?',
    },
  ],
};
